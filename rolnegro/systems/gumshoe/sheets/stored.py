"""A character's pools, Pushes, cards in hand and fate."""

from combat.sheets import Sheet
from rolnegro.characters.models import Character
from rolnegro.systems.gumshoe.sheets.kind import GUMSHOE_SHEET


def sheet_of(character: Character) -> Sheet:
    """It holds nothing that is secret from the character's player, so it takes no reader."""
    return GUMSHOE_SHEET.unfiltered(character)
