"""The full-text index of posts."""
