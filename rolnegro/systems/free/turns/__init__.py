"""The free system's plain encounter: a turn list with rounds and conditions, and no other rule."""
