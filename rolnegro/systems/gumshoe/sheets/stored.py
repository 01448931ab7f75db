"""A character's pools, Pushes, cards in hand and fate."""

from combat.sheets import Sheet
from rolnegro.characters.models import Character


def sheet_of(character: Character) -> Sheet:
    return character.sheet
