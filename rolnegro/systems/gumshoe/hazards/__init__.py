"""Dangers that are no foe: one test, with cards for those who miss."""
