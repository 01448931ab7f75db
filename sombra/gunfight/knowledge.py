"""What each player knows of a gunfight: not the hidden, nor anything under their fog."""

from dataclasses import replace

from sombra.gunfight.events import GM_ALONE
from sombra.gunfight.state import Combatant, Gunfight
from sombra.gunfight.terrain import Terrain


def as_known_to(fight: Gunfight, who: Combatant) -> Gunfight:
    """The fight as a player's character knows it: on the floor that they know, with those under the fog hidden.

    All that they may declare is judged on this, so no refusal and no chance tells of anything else.
    """
    fog = fight.terrain and fight.terrain.fog
    if who.gm_run or not fog:
        return fight
    people = (
        replace(one, hidden=True) if fight.is_under_fog(one, (who.key,)) else one for one in fight.combatants
    )
    return replace(fight, combatants=tuple(people), terrain=Terrain(fog.known_floor(who.key)))


def witnesses(fight: Gunfight, who: Combatant) -> tuple[str, ...] | None:
    """The characters who are told what someone does, or None for everyone. A player's own deeds are no secret."""
    if who.hidden:
        return GM_ALONE
    if not (who.gm_run and fight.is_under_fog(who, ())):
        return None
    players = (one.key for one in fight.combatants if not one.gm_run)
    return tuple(key for key in players if not fight.is_under_fog(who, (key,)))


def in_both(first: tuple[str, ...] | None, second: tuple[str, ...] | None) -> tuple[str, ...] | None:
    """The witnesses of two things at once. None is everyone."""
    return second if first is None else tuple(key for key in first if second is None or key in second)
