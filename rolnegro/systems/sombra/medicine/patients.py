"""Who can tend whom in a scene, as far as the medic knows."""

from collections.abc import Iterable
from dataclasses import dataclass

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.living import living
from rolnegro.characters.models import Character
from rolnegro.encounters.history import present_states
from rolnegro.encounters.kinds import kinds_of
from rolnegro.encounters.whereabouts import known_under_way
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.met_characters import at_hand
from rolnegro.systems.sombra.fighting.kind import sombra_kind
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import SOMBRA, sombra_rules
from sombra.medicine import ANYBODY, treatable
from sombra.sheets import Condition
from sombra.traits import MEDICINE
from sombra.wounds import Wound


@dataclass(frozen=True)
class TreatableWound:
    """A `wound` as the medic knows it, and as it is `apparent` to the patient and everyone else.

    If it is not apparent, treating it in the open would give it away.
    """

    wound: Wound
    apparent: Wound | None


def may_tend(access: Access) -> bool:
    """Whether to offer the page: to a GM, or to a player with a Sistema Sombra sheet in the scene."""
    if access.reader.is_gm:
        return True
    return not access.is_shut_out and any(
        not unfiltered_sheet(one).is_blank for one in queries.speakers(access)
    )


def medics(access: Access) -> list[Character]:
    return [speaker for speaker in living(queries.speakers(access)) if not unfiltered_sheet(speaker).is_blank]


def within_reach(access: Access, medic: Character) -> list[Character]:
    """The medic's possible patients, with a sheet or not, since a player cannot tell who has one."""
    present = at_hand(access)
    return present if medic in present else [*present, medic]


def out_of_reach(reader: Reader, medic: Character, patients: Iterable[Character]) -> list[Character]:
    """The patients who are in a moving vehicle that the medic is not in, or who are not in the medic's."""
    states = present_states(known_under_way(reader, kinds_of(SOMBRA)))
    cars = [sombra_kind(one.kind).vehicles(state) for one, state in states.items()]
    return [one for one in patients if any(car.get(one.key) != car.get(medic.key) for car in cars)]


def treatable_wounds(patient: Character, medic: Character) -> list[TreatableWound]:
    sheet = unfiltered_sheet(patient)
    apparent = {wound.key: wound for wound in treatable(sheet, ANYBODY)}
    return [TreatableWound(wound, apparent.get(wound.key)) for wound in treatable(sheet, medic.key)]


def best_first(medics: list[Character], campaign: Campaign) -> list[Character]:
    """The medics in order: those who are conscious first, and then by their skill."""

    def fitness(medic: Character) -> tuple[bool, int]:
        sheet, rules = unfiltered_sheet(medic), sombra_rules(campaign)
        return sheet.condition(rules) is Condition.UP, sheet.target(MEDICINE, rules)

    return sorted(medics, key=fitness, reverse=True)
