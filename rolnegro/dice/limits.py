"""What keeps a roll quick to make, and its result small enough to store and read."""

MAX_LENGTH = 300
MAX_DICE = 1_000
MAX_SIDES = 10_000
MAX_NUMBER = 1_000_000
MAX_TOTAL = 1_000_000_000
MAX_DEPTH = 10
MAX_EXPLOSIONS = 10
"""The most times that one die explodes."""
