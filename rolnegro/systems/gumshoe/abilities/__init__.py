"""A campaign's list of general abilities."""
