"""A scene shows a medic who there is bleeding or down, so that they can offer first aid without being asked."""

from dataclasses import dataclass

from rolnegro.characters.models import Character
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access, read_once
from rolnegro.scenes.scene_page import Board
from rolnegro.systems.sombra.fighting.whereabouts import fighting
from rolnegro.systems.sombra.rolls.rolling import can_roll
from rolnegro.systems.sombra.sheets.stored import has_wounds, unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules, uses_sombra
from sombra.medicine import urgent
from sombra.traits import MEDICINE
from sombra.wounds import Wound


@dataclass(frozen=True)
class FirstAid:
    """A player's character who is seen to need it, with their worst wound, and the reader's medic."""

    medic: Character
    patient: Character
    wound: Wound


@read_once
def first_aid(access: Access) -> list[FirstAid]:
    """Only for a player with a conscious character who is trained in Medicine, and in no fight."""
    reader, scene = access.reader, access.scene
    if reader.is_gm or access.is_shut_out or scene.out_of_character or not uses_sombra(reader.campaign):
        return []
    party = [one for one in queries.cast(access) if one.player_id]
    if not (hurt := list(filter(has_wounds, party))):
        return []
    trained = (one for one in party if reader.plays(one) and unfiltered_sheet(one).has(MEDICINE))
    if not (medics := [one for one in trained if can_roll(one, reader)]):
        return []
    rules = sombra_rules(reader.campaign)
    wounds = {one: wound for one in hurt if (wound := urgent(unfiltered_sheet(one), rules))}
    busy = fighting(reader) if wounds else ()
    medic = next((one for one in medics if one.key not in busy), None)
    return [FirstAid(medic, one, wound) for one, wound in wounds.items()] if medic else []


def boards(access: Access) -> list[Board]:
    needed = first_aid(access)
    return [Board("systems/sombra/medicine/first_aid.html", needed)] if needed else []
