"""Declares for a silent player in a gunfight."""

from collections.abc import Iterator

from rolnegro.campaigns.automatic import OnSilence
from rolnegro.encounters import history
from rolnegro.pace.cues import Move, Silence
from rolnegro.systems.sombra.gunfights.shared_stand_in import Situation
from sombra.gunfight import orders
from sombra.gunfight.commands import Declare
from sombra.gunfight.orders import Tactic


def stand_in(silence: Silence) -> Move | None:
    """Nobody can be lifted out of a gunfight, so whoever is excused keeps down."""
    tactic = silence.orders.gunfight
    if tactic is None and silence.default is OnSilence.WAIT:
        return None
    now = Situation(silence.owed)
    if now.lapsed:
        return now.catching_up()
    advice = now.kind.choices(now.state, now.who, now.cast)
    attacker = orders.last_attacker(advice.who.name, _told_latest_first(now))
    declaration = orders.follow(tactic or Tactic.KEEP_DOWN, advice, attacker)
    return now.answering(Declare(now.state.round, (now.who,), declaration))


def _told_latest_first(now: Situation) -> Iterator[object]:
    posted = history.standing(now.encounter).exclude(post=None).reverse()
    for stored in posted.values_list("events", flat=True):
        yield from reversed(now.kind.known_events(now.kind.events.load(stored), [now.who], gm=False))
