"""Preparing entries from a spreadsheet."""
