"""The sheet of pools and cards on a character's page, and the ratings on a draft's."""

from dataclasses import dataclass

from combat.new_characters import cost, overspent
from combat.sheets import Sheet
from rolnegro.characters.new_sheets import Numbers, drafted
from rolnegro.characters.slots import CharacterPage
from rolnegro.systems.gumshoe.cards.hands.display import Hand, hand_of
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import GUMSHOE, gumshoe_rules, uses_gumshoe


@dataclass(frozen=True)
class ShownSheet:
    hand: Hand
    has_other: bool
    """Beside a sheet in another system, its heading names the system."""


@dataclass(frozen=True)
class DraftedRatings:
    ratings: Numbers
    spent: int
    budget: int | None
    is_over: bool


def sheet(page: CharacterPage) -> ShownSheet | None:
    if not uses_gumshoe(page.reader.campaign) or _is_left_out(page):
        return None
    return ShownSheet(hand_of(page.character, page.reader.campaign), page.has_sheet_besides(GUMSHOE))


def can_give_sheet(page: CharacterPage) -> bool:
    return page.reader.is_gm and uses_gumshoe(page.reader.campaign) and _is_left_out(page)


def _is_left_out(page: CharacterPage) -> bool:
    """An empty sheet is not shown for a character who has a sheet in another system."""
    is_empty = sheet_of(page.character) == Sheet() and not page.character.investigative
    return is_empty and page.has_sheet_besides(GUMSHOE)


def drafted_ratings(page: CharacterPage) -> DraftedRatings | None:
    if not uses_gumshoe(page.reader.campaign):
        return None
    ratings, budget = drafted(page.character, GUMSHOE), gumshoe_rules(page.reader.campaign).point_budget
    return DraftedRatings(ratings, cost(ratings), budget, bool(overspent(ratings, budget)))
