"""Keeps the Spanish catalogue without GNU gettext. A tool for a checkout: the wheel leaves it out."""
