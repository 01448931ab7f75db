"""Who owes what. To the players, a round that is held looks just as it did before."""

from dataclasses import dataclass

from sombra.fingerprints import fingerprint
from sombra.gunfight import declaring
from sombra.gunfight.state import Combatant, Gunfight


@dataclass(frozen=True)
class Decision:
    """Something owed by `who`: a combatant's key, or None for the GM. Only the GM knows of a `secret` one."""

    kind: str
    who: str | None
    about: str = ""
    answered: bool = False
    optional: bool = False
    secret: bool = False


def decisions(fight: Gunfight) -> tuple[Decision, ...]:
    """What is owed now. Whoever cannot act owes nothing, and the GM's characters need no declaration."""
    if fight.ending:
        return ()
    players = [] if fight.locked else [who for who in fight.actors if not who.gm_run]
    owed = [
        Decision("declare", who.key, str(fight.round), answered=who.declaration is not None)
        for who in players
    ]
    for who in filter(declaring.awaits_ruling, players):
        assert who.declaration is not None
        asked = fingerprint(who.declaration.free_actions)
        owed.append(Decision("free_action", None, f"{who.key} {asked}", secret=True))
    if fight.held or all(who.declaration is not None for who in players):
        owed.append(Decision("resolve", None, str(fight.round), secret=True))
    return tuple(owed)


def runs_by_itself(fight: Gunfight) -> bool:
    """Whether another round can be played with nobody deciding anything. It may be so for ever: cap a run."""
    if fight.ending or fight.held or fight.open_proposals:
        return False
    return not any(map(_calls_for_a_decision, fight.actors))


def _calls_for_a_decision(who: Combatant) -> bool:
    """Whether play waits for them. For the GM's characters, only if a standing declaration has just lapsed."""
    if who.declaration is not None:
        return declaring.awaits_ruling(who)
    return not who.gm_run or (who.last_declaration is not None and who.last_declaration.stands)
