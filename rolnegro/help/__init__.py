"""The help inside the site, in both languages."""
