"""A character's Sistema Sombra sheet."""

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.systems.sombra.sheets.kind import SOMBRA_SHEET
from sombra.sheets import Sheet


def unfiltered_sheet(character: Character) -> Sheet:
    """The character's true sheet, with the wounds that only the GM knows of."""
    return SOMBRA_SHEET.unfiltered(character)


def sheet_for(reader: Reader, character: Character) -> Sheet:
    """The truth for a GM, and for the character's player what the character believes. Nobody else gets it."""
    return SOMBRA_SHEET.shown_to(reader, character)
