"""How the scene's map follows a turn list. A move itself is the map's own addition to a post."""

from dataclasses import replace

from rolnegro.campaigns.write_path import Act
from rolnegro.common.folding import folded
from rolnegro.encounters.history import present_state
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.maps.models import MapChange
from rolnegro.maps.state import MapState, Token
from rolnegro.maps.versions import unfiltered_version, write_version
from rolnegro.scenes.access import Access
from rolnegro.systems.free.rules.turns.state import Combatant, TurnList

KIND = "turns"


def follow(act: Act, entry: CombatLogEntry, before: TurnList, after: TurnList) -> None:
    """Hides or shows the token of whoever hides, joins hidden or is revealed, and takes back an undone turn's move."""
    were_hidden = {one.key for one in before.combatants if one.hidden}
    changed = [one for one in after.combatants if one.hidden != (one.key in were_hidden)]
    latest = unfiltered_version(entry.encounter.scene) if changed or entry.undoes else None
    if latest is None:
        return
    state = latest.unfiltered_state
    tokens = [
        replace(token, hidden=one.hidden)
        for one in changed
        for token in state.tokens
        if _stands_for(token, one)
    ]
    if entry.undoes:
        moves = MapChange.objects.filter(post=entry.undoes.post_id, after__map=latest.map)
        tokens += [token for move in moves for token in _moved_back(state, move)]
    write_version(act, latest, state.with_tokens(*tokens))


def is_of_a_hidden_combatant(access: Access, token: Token) -> bool:
    running = access.scene.encounters.filter(kind=KIND, ended=None)
    return any(
        one.hidden and _stands_for(token, one) for each in running for one in present_state(each).combatants
    )


def _stands_for(token: Token, one: Combatant) -> bool:
    return folded(token.label) == folded(one.name) if one.is_extra else token.key == one.key


def _moved_back(state: MapState, move: MapChange) -> list[Token]:
    """A token that has been moved again since stays where it is."""
    origins = move.before.unfiltered_state.tokens if move.before else ()
    return [
        replace(now, at=origin.at)
        for origin in origins
        if (now := state.token(origin.key))
        and (moved := move.after.unfiltered_state.token(origin.key))
        and now.at == moved.at
    ]
