"""Whom the GM could take out of play by closing a phase or ending it all, for each kind of encounter."""

from collections.abc import Iterable
from itertools import chain

from django.utils.translation import gettext as _

from chases.state import ROUNDS_A_CYCLE
from chases.view import ChaseView
from combat.fight.state import Phase
from combat.fight.view import FightView
from combat.sheets import Fate
from rolnegro.characters.models import Character
from rolnegro.encounters.sights import Sight
from rolnegro.web.wording.dangers import word_crash, word_dangers, word_gunfire, word_the_dying
from sombra import death_risk
from sombra.gunfight.state import Stance
from sombra.gunfight.view import GunfightView


def of_fight(sight: Sight) -> list[str]:
    fight: FightView = sight.view
    assert fight.gm is not None
    return word_dangers(fight.gm.dangers()) if fight.phase is Phase.TURNS else word_the_dying(fight)


def of_ending(sight: Sight) -> list[str]:
    """Only in a group fight does a death wait for the end."""
    warning = _("%(name)s is at death’s door, and dies if the costs stand.")
    fighters = sight.view.fighters.values() if isinstance(sight.view, FightView) else ()
    return [warning % {"name": one.name} for one in fighters if one.fate is Fate.DYING]


def of_round(sight: Sight) -> list[str]:
    """A round that is held has been rolled, and its account says who falls."""
    fight: GunfightView = sight.view
    if fight.held or fight.ending:
        return []
    declared = [(key, one.intends.declaration) for key, one in fight.combatants.items() if one.intends]
    attacks = [
        attack
        for key, declaration in declared
        for attack in death_risk.attacks(sight.choices(sight.known[key]), declaration)
    ]
    present = [key for key, one in fight.combatants.items() if one.stance is not Stance.FLED]
    return _of_attacks(sight, attacks, present, rounds=1, fresh_rounds=0)


def of_cycle(sight: Sight) -> list[str]:
    chase: ChaseView = sight.view
    choices = {key: sight.choices(sight.known[key]) for key in chase.riders}
    attacks = [attack for one in choices.values() for attack in one.attacks]
    crashes = (
        word_crash(one.name, choices[one.key].danger_of_a_crash(one.sombra_sheet))
        for one in _played(sight, chase.riders)
    )
    shots = _of_attacks(sight, attacks, chase.riders, rounds=ROUNDS_A_CYCLE, fresh_rounds=ROUNDS_A_CYCLE)
    return [*shots, *chain(*crashes)]


def _of_attacks(
    sight: Sight, attacks: list[tuple[str, death_risk.Attack]], keys: Iterable[str], **bleeding: int
) -> list[str]:
    warnings, rules = [], sight.seat.reader.campaign.sombra
    for victim in _played(sight, keys):
        suffered = (attack for key, attack in attacks if key == victim.key)
        warnings += word_gunfire(
            victim.name, death_risk.of_dying(victim.sombra_sheet, suffered, rules, **bleeding)
        )
    return warnings


def _played(sight: Sight, keys: Iterable[str]) -> list[Character]:
    """The fall of the GM's own characters is what a round is for, and would bury the warnings that matter."""
    return [sight.known[key] for key in keys if sight.known[key].player_id]
