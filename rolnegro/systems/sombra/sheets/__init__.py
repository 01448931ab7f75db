"""A character's scores, gear and wounds."""
