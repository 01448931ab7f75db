"""Whom the GM could take out of play by resolving a round of a gunfight."""

from rolnegro.encounters.reader_view import EncounterView
from rolnegro.systems.sombra.death_warnings import word_burst, word_death_risks
from rolnegro.systems.sombra.fighting.death_risks import death_risks_of, played_among
from sombra.gunfight.state import Stance
from sombra.gunfight.view import GunfightView


def round_warnings(encounter_view: EncounterView) -> list[str]:
    """The warnings for resolving the round. A held round needs none: its account says who falls.

    The exception is a gun that could burst, since a fumble always holds the round for the GM's ruling.
    """
    fight: GunfightView = encounter_view.view
    if fight.ending or (fight.held and not fight.held.fumbles):
        return []
    intentions = [
        (encounter_view.choices(encounter_view.known[key]), one.intends.declaration)
        for key, one in fight.combatants.items()
        if one.intends
    ]
    present = played_among(
        encounter_view, (key for key, one in fight.combatants.items() if one.stance is not Stance.FLED)
    )
    risks = death_risks_of(encounter_view, present, intentions, rounds=1, fresh_rounds=0)
    if fight.held:
        fumblers = [one.name for one in fight.held.fumbles]
        return [word_burst(name) for name, risk in risks if name in fumblers and risk.with_a_burst]
    return word_death_risks(risks)
