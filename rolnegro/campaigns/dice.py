"""Where faces come from. No request can supply one."""

from collections.abc import Callable
from secrets import randbelow

Dice = Callable[[int], int]
"""Given the number of sides, the face that comes up."""


def fair(sides: int) -> int:
    """Roll a die with the operating system's randomness."""
    return randbelow(sides) + 1


def scripted(*faces: int) -> Dice:
    """Dice that give these faces in order, for tests and the demo's story."""
    left = list(faces)

    def roll(sides: int) -> int:
        if not left or not 1 <= left[0] <= sides:
            raise ValueError(f"the script has no face for a d{sides}: {left}")
        return left.pop(0)

    return roll
