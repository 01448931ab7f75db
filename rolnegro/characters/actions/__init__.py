"""Writes to characters."""
