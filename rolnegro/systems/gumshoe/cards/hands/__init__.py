"""The cards that a character holds, and playing them outside a fight."""
