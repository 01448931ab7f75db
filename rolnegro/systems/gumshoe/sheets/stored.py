"""A character's pools, Pushes, cards in hand and fate."""

from combat.sheets import Sheet
from rolnegro.characters.models import Character
from rolnegro.systems.gumshoe.sheets.kind import GUMSHOE_SHEET


def sheet_of(character: Character) -> Sheet:
    """A character's sheet in this system. Nothing in it is secret from their player, so it takes no reader."""
    return GUMSHOE_SHEET.unfiltered(character)
