"""What a reader knows of wounds besides those on their own sheets."""

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.numbered_names import in_order
from rolnegro.characters.queries import visible
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from sombra.passing_time import is_bleeding
from sombra.sheets import Sheet


def examined(reader: Reader, patient: Character) -> Sheet:
    """A sheet with nothing on it but the wounds that the reader's characters have examined."""
    sheet = unfiltered_sheet(patient)
    medics = [one.key for one in reader.characters] if sheet.examined else []
    seen = {wound for medic, wound in sheet.examined if medic in medics}
    wounds = tuple(wound for wound in sheet.as_believed(*medics).wounds if wound.key in seen)
    return Sheet(wounds=wounds, felt=wounds)


def bleeding(reader: Reader) -> list[Character]:
    """The characters who are bleeding. Only a GM is given any, since a wound may bleed unfelt."""
    return [one for one in in_order(visible(reader)) if reader.is_gm and is_bleeding(unfiltered_sheet(one))]
