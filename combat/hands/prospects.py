"""How a test could come out, given all that the cards in a hand could do to it."""

from collections.abc import Collection
from dataclasses import dataclass

from combat.cards import HouseRules
from combat.chances import Edge
from combat.hands import held_effects
from combat.hands.playing import Play
from combat.margins import FACES, Setback, set_back
from combat.sheets import Sheet, sum_of


@dataclass(frozen=True)
class Prospect:
    """The equally likely ways in which cards may stand when the die is read: what they add, and their setbacks."""

    ways: tuple[tuple[int, tuple[Setback, ...]], ...]

    def edge(self, without_cards: int) -> Edge:
        (added, setbacks), *rest = self.ways
        if not (setbacks or rest):
            return without_cards + added
        return tuple(
            set_back(face + without_cards + add, backs) for add, backs in self.ways for face in FACES
        )


def prospect(sheet: Sheet, ability: str, house: HouseRules, situations: Collection[str] = ()) -> Prospect:
    sheets = (
        [braced(sheet, ability, house, face).sheet for face in FACES] if acts_before_tests(sheet) else [sheet]
    )
    return Prospect(tuple(standing(one, ability, house, situations) for one in sheets))


def acts_before_tests(sheet: Sheet) -> bool:
    return any(rule.acts_before_tests for held in sheet.hand for rule in held.card.rules)


def standing(
    sheet: Sheet, ability: str, house: HouseRules, situations: Collection[str] = ()
) -> tuple[int, tuple[Setback, ...]]:
    asked = sheet, ability, house, situations
    return sum_of(held_effects.modifiers(*asked)), held_effects.setbacks(*asked)


def braced(sheet: Sheet, ability: str, house: HouseRules, face: int) -> Play:
    """A trial of what cards do before a test, if their d6 shows this face."""
    play = Play(sheet, house, lambda _sides: face, "prospect-", provisional=True)
    play.before_test(ability)
    return play
