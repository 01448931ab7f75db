"""A group fight as it stands, for whatever plays it with nobody at the keyboard."""

from combat.fight.state import Fight
from rolnegro.encounters.group_fight import GroupFight
from rolnegro.encounters.models import Encounter


def fight_of(encounter: Encounter) -> Fight:
    return GroupFight.states.load(encounter.entries.only("encounter", "state").latest("pk").state)
