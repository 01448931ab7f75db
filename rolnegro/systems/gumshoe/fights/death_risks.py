"""Whom the GM could take out of play by closing a phase of a group fight, or by ending it."""

from django.utils.translation import gettext as _

from combat.fight.state import Phase
from combat.fight.view import FightView
from combat.sheets import Fate
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.systems.gumshoe.death_warnings import word_dangers, word_the_dying


def of_fight(encounter_view: EncounterView) -> list[str]:
    fight: FightView = encounter_view.view
    assert fight.gm is not None
    return word_dangers(fight.gm.dangers()) if fight.phase is Phase.TURNS else word_the_dying(fight)


def of_ending(encounter_view: EncounterView) -> list[str]:
    fight: FightView = encounter_view.view
    warning = _("%(name)s is at death’s door, and dies if the costs stand.")
    return [warning % {"name": one.name} for one in fight.fighters.values() if one.fate is Fate.DYING]
