"""While a gunfight lasts its positions are the truth, and the map follows each step and each undo."""

from dataclasses import replace

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act
from rolnegro.common.refusals import Refused
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.maps.models import MapChange, Version
from rolnegro.maps.state import MapState, Token
from rolnegro.maps.versions import write_version
from rolnegro.systems.sombra.gunfights.on_map.terrain import on_the_sheet, version_under
from sombra.gunfight import engine
from sombra.gunfight.state import Gunfight, Stance


def follow(act: Act, entry: CombatLogEntry, before: Gunfight, after: Gunfight) -> None:
    """Move the tokens and the doors. The post of the start, of a round or of a change then shows the map."""
    latest = version_under(entry.encounter, after.map_key)
    if latest is None or (before.ending and after.ending):
        return
    earlier = _before_what_is_undone(entry, after.map_key)
    if before.ending and earlier:
        _require_the_same_ground(latest, earlier)
    tokens, doors = _tokens(after), engine.door_changes(before, after)
    state = latest.unfiltered_state.with_tokens(*tokens.values())
    if before.ending:
        state = replace(state, is_shown=True)
    for key in _tokens(before).keys() - tokens.keys():
        had = earlier.token(key) if earlier else None
        state = state.with_tokens(had) if had else state.without_token(key)
    if doors:
        state = state.with_open_doors({key for key in (*state.open_doors, *doors) if doors.get(key, True)})
    version = write_version(act, latest, state)
    has_moved_on = entry.undoes is None and (after.round > before.round or after.ending is not None)
    is_a_milestone = has_moved_on or not before.combatants
    if entry.post and (is_a_milestone or version != latest):
        MapChange.objects.create(post=entry.post, before=None if is_a_milestone else latest, after=version)


def _before_what_is_undone(entry: CombatLogEntry, map_key: str) -> MapState | None:
    version = entry.undoes and version_under(entry.encounter, map_key, entry.undoes.action.sequence - 1)
    return version.unfiltered_state if version else None


def _require_the_same_ground(latest: Version, earlier: MapState) -> None:
    """A fight that has ended lets go of its map, and its positions mean nothing on another."""
    if latest.map.removed:
        raise Refused(_("The fight’s map has been removed, so the fight cannot go on. Nothing was undone."))
    if latest.unfiltered_state.layout.width != earlier.layout.width:
        raise Refused(_("The map’s scale has changed since the fight ended. Undo that on the map first."))


def _tokens(fight: Gunfight) -> dict[str, Token]:
    return {
        one.key: Token(one.key, on_the_sheet(point), hidden=one.hidden)
        for one in fight.combatants
        if one.stance is not Stance.FLED and (point := fight.position(one).point)
    }
