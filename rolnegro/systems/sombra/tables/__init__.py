"""A campaign's tables, and its lists of attributes, skills and qualities."""
