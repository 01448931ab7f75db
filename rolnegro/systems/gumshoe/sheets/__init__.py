"""A character's pools, Pushes and fate."""
