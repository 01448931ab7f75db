"""A character's Sistema Sombra sheet."""

from rolnegro.characters.models import Character
from sombra.sheets import Sheet


def unfiltered_sheet(character: Character) -> Sheet:
    """The truth, with the wounds that only the GM knows of."""
    return character.sombra_sheet
