"""Clearing the fog from a map, and covering it again."""
