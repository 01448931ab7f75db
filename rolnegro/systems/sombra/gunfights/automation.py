"""What the site does by itself in a gunfight."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rolnegro.campaigns.automatic import OnSilence
from rolnegro.encounters import history
from rolnegro.encounters.models import Encounter
from rolnegro.pace.automatic_steps import Move, SilentPlayer
from rolnegro.pace.automation import Advancer, EncounterAutomation
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.sombra.fighting.automation import UpdatedEncounter, has_fallen, take_out
from rolnegro.systems.sombra.gunfights.actions import MOST_ROUNDS_AT_ONCE, resolve
from rolnegro.systems.sombra.gunfights.standing_orders import GUNFIGHT_ORDERS
from sombra.gunfight import orders
from sombra.gunfight.commands import Command, Declare, Reopen, Resolve
from sombra.gunfight.decisions import runs_by_itself
from sombra.gunfight.orders import Tactic
from sombra.gunfight.state import Gunfight


def _stand_in(silent: SilentPlayer) -> Move | None:
    """A silent player's move: their standing orders, or else keeping down, since nobody can be lifted out."""
    tactic = silent.orders.get(GUNFIGHT_ORDERS)
    if tactic is None and silent.default is OnSilence.WAIT:
        return None
    now = UpdatedEncounter(silent.awaited)
    if now.owes_nothing:
        return now.updating()
    state = now.kind.situated(now.state, now.cast.campaign, now.encounter)
    advice = now.kind.choices(state, now.who, now.cast)
    attacker = orders.last_attacker(advice.who.name, _told_latest_first(now))
    declaration = orders.follow(tactic or Tactic.KEEP_DOWN, advice, attacker)
    return now.answering(Declare(now.state.round, (now.who,), declaration))


def _told_latest_first(now: UpdatedEncounter) -> Iterator[object]:
    posted = history.entries_in_force(now.encounter).exclude(post=None).reverse()
    for stored in posted.values_list("events", flat=True):
        yield from reversed(now.kind.known_events(now.kind.events.load(stored), [now.who], gm=False))


class _Advancer(Advancer[Gunfight, Command]):
    prompt_kind = "resolve"
    may_hold_dice = True

    def round_of(self, state: Gunfight) -> int:
        return state.round

    def round_played_by(self, command: Command) -> int | None:
        return command.round if isinstance(command, Resolve) else None

    def play(self, encounter: Encounter, state: Gunfight, words: Words) -> Move:
        return partial(resolve, key=encounter.key, command=Resolve(state.round), words=words)

    def reopens(self, command: Command) -> bool:
        return isinstance(command, Reopen)

    def needs_no_answer(self, state: Gunfight, rounds_unattended: int) -> bool:
        """Standing declarations play on if all who are in sight have one, and one of them is a player's."""
        in_sight = replace(state, combatants=state.in_sight)
        all_stand = runs_by_itself(in_sight) and any(not who.gm_run for who in in_sight.actors)
        return all_stand and rounds_unattended < MOST_ROUNDS_AT_ONCE


AUTOMATION = EncounterAutomation(_stand_in, has_fallen, take_out, advancer=_Advancer())
