"""How a test could come out, given all that the cards in a hand could do to it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from combat.card_rules.measures import FACE
from combat.cards import HouseRules
from combat.chances import Edge
from combat.hands import held_effects
from combat.hands.playing import Play
from combat.margins import FACES, Setback, set_back
from combat.sheets import Sheet, sum_of

Way = tuple[int, int, tuple[Setback, ...]]
"""A face of the test's die, what cards add to it, and their setbacks."""


@dataclass(frozen=True)
class Prospect:
    """The equally likely ways in which the die may fall and cards may stand."""

    ways: tuple[Way, ...]

    def edge(self, without_cards: int) -> Edge:
        added = self.ways[0][1]
        if all(add == added and not backs for _, add, backs in self.ways):
            return without_cards + added
        return self.margins(without_cards)

    def margins(self, without_cards: int) -> tuple[int, ...]:
        return tuple(set_back(face + without_cards + add, backs) for face, add, backs in self.ways)


def prospect(sheet: Sheet, ability: str, house: HouseRules, situations: Collection[str] = ()) -> Prospect:
    sheets = (
        [braced(sheet, ability, house, face).sheet for face in FACES] if acts_before_tests(sheet) else [sheet]
    )
    return Prospect(tuple(way for one in sheets for way in standing(one, ability, house, situations).ways))


def acts_before_tests(sheet: Sheet) -> bool:
    return any(rule.acts_before_tests for held in sheet.hand for rule in held.card.rules)


def standing(sheet: Sheet, ability: str, house: HouseRules, situations: Collection[str] = ()) -> Prospect:
    """The prospect once cards have done all that they do before the test."""
    looks_at_die = any(FACE in rule.measures for held in sheet.hand for rule in held.card.rules)

    @cache
    def sway(face: int) -> tuple[int, tuple[Setback, ...]]:
        asked = sheet, ability, house, situations, face
        return sum_of(held_effects.modifiers(*asked)), held_effects.setbacks(*asked)

    return Prospect(tuple((face, *sway(face if looks_at_die else 0)) for face in FACES))


def braced(sheet: Sheet, ability: str, house: HouseRules, face: int) -> Play:
    """A trial of what cards do before a test, if their d6 shows this face."""
    play = Play(sheet, house, lambda _sides: face, "prospect-", provisional=True)
    play.before_test(ability)
    return play
