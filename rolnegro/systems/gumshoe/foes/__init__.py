"""The bestiary."""
