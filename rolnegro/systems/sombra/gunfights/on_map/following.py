"""While a gunfight lasts its positions are the truth, and the map follows each step and each undo."""

from rolnegro.campaigns.write_path import Act
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.maps.models import MapChange
from rolnegro.maps.state import Token
from rolnegro.maps.versions import write_version
from rolnegro.systems.sombra.gunfights.on_map.terrain import on_the_sheet, version_under
from sombra.gunfight import engine
from sombra.gunfight.state import Gunfight, Stance


def follow(act: Act, entry: CombatLogEntry, before: Gunfight, after: Gunfight) -> None:
    """Move the tokens and the doors. The post of the start, of a round or of a change then shows the map."""
    latest = version_under(entry.encounter, after.map_key)
    if latest is None or latest.map.removed or (before.ending and after.ending):
        return
    tokens, doors = _tokens(after), engine.door_changes(before, after)
    state = latest.unfiltered_state.with_tokens(*tokens.values())
    for key in _tokens(before).keys() - tokens.keys():
        state = state.without_token(key)
    if doors:
        state = state.with_open_doors({key for key in (*state.open_doors, *doors) if doors.get(key, True)})
    version = write_version(act, latest, state)
    has_moved_on = entry.undoes is None and (after.round > before.round or after.ending is not None)
    is_a_milestone = has_moved_on or not before.combatants
    if entry.post and (is_a_milestone or version != latest):
        MapChange.objects.create(post=entry.post, before=None if is_a_milestone else latest, after=version)


def _tokens(fight: Gunfight) -> dict[str, Token]:
    return {
        one.key: Token(one.key, on_the_sheet(point), hidden=one.hidden)
        for one in fight.combatants
        if one.stance is not Stance.FLED and (point := fight.position(one).point)
    }
