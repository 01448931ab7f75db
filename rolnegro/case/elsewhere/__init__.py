"""The case in the site's other pages: its search, and catching up."""
