"""What lets a phone install the site."""
