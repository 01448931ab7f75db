"""Whom a round or a cycle could leave dying, by its shots and blows or by bleeding."""

from collections.abc import Iterable, Iterator
from functools import cache

from rolnegro.characters.living import living
from rolnegro.characters.models import Character
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.systems.sombra.fighting.whereabouts import timed_elsewhere
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules
from sombra.death_risk import DeathRisk, Intention, by_target
from sombra.passing_time import is_bleeding


def death_risks_of(
    encounter_view: EncounterView, victims: list[Character], intentions: list[Intention], **bleeding: int
) -> Iterator[tuple[str, DeathRisk]]:
    """Each victim's name and risk. Nobody bleeds here whose wounds bleed by another encounter's rounds."""
    rules, elsewhere = (
        sombra_rules(encounter_view.access.reader.campaign),
        cache(lambda: timed_elsewhere(encounter_view.encounter)),
    )
    intentions = [one for one in intentions if not encounter_view.known[one[0].who.key].is_dead]
    declared = by_target(intentions) if victims else {}
    for victim in victims:
        sheet = unfiltered_sheet(victim)
        still = is_bleeding(sheet) and victim.key in elsewhere()
        suffered, bleeds = declared.get(victim.key, ()), {} if still else bleeding
        yield victim.name, DeathRisk(victim.key, sheet, suffered, intentions, rules, **bleeds)


def played_among(encounter_view: EncounterView, keys: Iterable[str]) -> list[Character]:
    """The living players' characters. Warnings about the GM's own would bury the ones that matter."""
    return [one for one in living(encounter_view.known[key] for key in keys) if one.player_id]
