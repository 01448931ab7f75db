"""Writes to characters, and to the seats of those who play them."""
