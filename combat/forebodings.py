"""Whether a test could take a character out of play, known before any die is rolled."""

from itertools import chain, repeat

from combat.ability_tests import ALONE, AbilityTest, Support, attempt
from combat.cards import House
from combat.hands.playing import Play
from combat.margins import SIDES
from combat.sheets import Sheet

MOST_THROWS = SIDES**4
"""A hand whose cards roll too many dice to try them all counts as a risk."""


def could_be_final(
    test: AbilityTest, spend: int, sheet: Sheet, house: House, support: Support = ALONE
) -> bool:
    """Tries every way that the test's die, and those of the cards that it sets off, can fall."""
    untried: list[tuple[int, ...]] = [()]
    for _ in range(MOST_THROWS):
        start = untried.pop()
        dice = _Trial(start)
        play = Play(sheet, house, dice, "trial")
        if attempt(play, test, spend, support).fate:
            return True
        for place in range(len(start), len(dice.faces)):
            untried += [(*dice.faces[:place], face) for face in range(2, SIDES + 1)]
        if not untried:
            return False
    return True


class _Trial:
    """Dice that show the faces given, and then ones."""

    def __init__(self, start: tuple[int, ...]) -> None:
        self.faces: list[int] = []
        self._coming = chain(start, repeat(1))

    def __call__(self, _sides: int) -> int:
        self.faces.append(next(self._coming))
        return self.faces[-1]
