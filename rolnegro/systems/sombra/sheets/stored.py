"""A character's Sistema Sombra sheet."""

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.systems.sombra.sheets.kind import SOMBRA_SHEET
from sombra.sheets import Sheet


def unfiltered_sheet(character: Character) -> Sheet:
    """The character's true sheet, with the wounds that only the GM knows of."""
    return SOMBRA_SHEET.unfiltered(character)


def has_wounds(character: Character) -> bool:
    """Whether they have any, true or believed. It is much quicker than loading the sheet."""
    stored = character.unfiltered_sheets.get(SOMBRA_SHEET.system)
    data = SOMBRA_SHEET.sheet_format.data(stored) if stored else {}
    return bool(data.get("wounds") or data.get("felt"))


def sheet_for(reader: Reader, character: Character) -> Sheet:
    """The truth for a GM, and for the character's player what the character believes. Nobody else gets it."""
    return SOMBRA_SHEET.shown_to(reader, character)
