"""What keeps a roll quick to make, and its result small enough to store and read."""

MAX_LENGTH = 300
MAX_DICE = 1_000
MAX_SIDES = 10_000
MAX_NUMBER = 1_000_000
MAX_TOTAL = 1_000_000_000
MAX_DEPTH = 10
MAX_EXPLOSIONS = 10
"""The most times that one die explodes."""
MAX_REROLLS = 10
"""After this many rerolls, a die is thrown among the faces that it may keep, which gives the same odds."""
MAX_ROLLS = 10
"""The most rolls in one text. They share its dice."""
MAX_STEPS = 200_000
"""The most work that goes into the odds of a roll."""
