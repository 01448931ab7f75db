"""From a turn list and a command to the next turn list.

Nothing that a hidden combatant is or does changes anyone else's place, turn or events. To the players, one who is
revealed joins, and one who hides leaves.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rolnegro.common.folding import folded
from rolnegro.systems.free.rules.turns import commands
from rolnegro.systems.free.rules.turns.commands import Command, Entrant
from rolnegro.systems.free.rules.turns.events import (
    ConditionBegan,
    ConditionEnded,
    Deed,
    Did,
    Ended,
    Event,
    RoundBegan,
)
from rolnegro.systems.free.rules.turns.initiative import Roller, with_their_side
from rolnegro.systems.free.rules.turns.refusals import MOST_CONDITIONS, Reason, Refusal
from rolnegro.systems.free.rules.turns.state import Combatant, TurnList


@dataclass(frozen=True)
class Step:
    """It has no `effects`: players change their own counters."""

    state: TurnList
    events: tuple[Event, ...]
    effects: tuple[()] = ()


def start(entrants: Sequence[Entrant], roller: Roller, *, by_sides: bool, notation: str) -> Step:
    if all(one.combatant.hidden for one in entrants):
        raise Refusal(Reason.NOBODY_IN_SIGHT)
    play = _Play(TurnList(by_sides, notation), roller)
    play.join(entrants, acts_now=False)
    return Step(play.turns, (*play.events, RoundBegan(1)))


def step(turns: TurnList, command: Command, roller: Roller) -> Step:
    if turns.is_over:
        raise Refusal(Reason.IS_OVER)
    play = _Play(turns, roller)
    _carry_out(play, command)
    play.move_on()
    return Step(play.turns, tuple(play.events))


def _carry_out(play: "_Play", command: Command) -> None:
    match command:
        case commands.Take():
            play.take(command)
        case commands.PassOver(keys, is_automatic):
            play.end_turns(play.due_among(keys), Deed.IS_PASSED_OVER, is_attended=not is_automatic)
        case commands.Join(entrants, acts_now):
            play.join(entrants, acts_now=acts_now)
        case commands.Leave(key):
            play.leave(play.find(key))
        case commands.Hide(key):
            play.hide(play.find(key))
        case commands.Reveal(key, acts_now):
            play.reveal(play.find(key), acts_now=acts_now)
        case commands.Reorder():
            play.reorder(command)
        case commands.SetConditions():
            play.set_conditions(command)
        case commands.Stop():
            play.stop()


class _Play:
    """A turn list and its events, for the length of one command."""

    def __init__(self, turns: TurnList, roller: Roller) -> None:
        self.turns, self.roller = turns, roller
        self.events: list[Event] = []
        self._due_before = turns.due

    def find(self, key: str) -> Combatant:
        if one := self.turns.find(key):
            return one
        raise Refusal(Reason.NOT_IN_THE_LIST)

    def due_among(self, keys: Iterable[str]) -> list[Combatant]:
        if due := [one for one in self.turns.due if one.key in keys]:
            return due
        raise Refusal(Reason.NOT_THEIR_TURN)

    def _tell(self, deed: Deed, one: Combatant) -> None:
        self.events.append(Did(deed, one.name, secret=one.hidden))

    def _put(self, *changed: Combatant) -> None:
        self.turns = self.turns.with_changed(*changed)

    # Turns and rounds

    def take(self, turn: commands.Take) -> None:
        keys = [turn.who] if turn.who else [one.key for one in self.turns.due if one.is_extra]
        self.end_turns(self.due_among(keys), Deed.PASSES if turn.passes else Deed.ACTS, is_attended=True)
        self.turns = replace(self.turns, rolled_turns=self.turns.rolled_turns + turn.has_dice)

    def end_turns(self, due: list[Combatant], deed: Deed, *, is_attended: bool) -> None:
        for one in due:
            self._tell(deed, one)
            self._wear_off(replace(one, has_acted=True, cuts_in=False))
        if is_attended:
            self.turns = replace(self.turns, attended_round=self.turns.round)

    def _wear_off(self, one: Combatant) -> None:
        """A turn has gone by for this combatant's conditions."""
        older = [replace(held, turns=held.turns and held.turns - 1) for held in one.conditions]
        self.events += [ConditionEnded(one.name, held.name, one.hidden) for held in older if held.turns == 0]
        self._put(replace(one, conditions=tuple(held for held in older if held.turns != 0)))

    def move_on(self) -> None:
        """Begins a round once all in sight have acted. With nobody left in sight, the encounter is over."""
        if self.turns.is_over or self.turns.due:
            return
        if not self.turns.in_sight:
            self.stop()
            return
        for one in self.turns.combatants:
            if one.hidden:
                self._wear_off(one)
        rested = tuple(replace(one, has_acted=False) for one in self.turns.combatants)
        self.turns = replace(self.turns, combatants=rested, round=self.turns.round + 1)
        self.events.append(RoundBegan(self.turns.round))

    def stop(self) -> None:
        self.turns = replace(self.turns, is_over=True)
        self.events.append(Ended(self.turns.round))

    # Coming and going

    def join(self, entrants: Sequence[Entrant], *, acts_now: bool) -> None:
        self._check_newcomers([one.combatant for one in entrants])
        read = [
            (one.combatant, self.roller.read(one.initiative or self.turns.notation, one.combatant))
            for one in entrants
        ]
        if self.turns.by_sides:
            # A side rolls once, by its ablest member in sight. A player's comes first, as their number is public.
            read.sort(
                key=lambda pair: (pair[0].hidden, pair[0].is_the_gms, -pair[1].minimum - pair[1].maximum)
            )
        for one, expression in read:
            self._tell(Deed.JOINS, one)
            placed = with_their_side(self.turns, one)
            if placed is None:
                result = self.roller.roll(expression, one, self.turns.round)
                self.events.append(result)
                placed = replace(one, initiative=result.total)
            self._enter(placed, acts_now=acts_now)

    def _check_newcomers(self, newcomers: list[Combatant]) -> None:
        """Extras are told apart by their names."""
        present = list(self.turns.combatants)
        for one in newcomers:
            if one.hidden and not one.is_the_gms:
                raise Refusal(Reason.PLAYER_HIDDEN, one.name)
            namesakes = (other for other in present if folded(other.name) == folded(one.name))
            if self.turns.find(one.key) or any(one.is_extra or other.is_extra for other in namesakes):
                raise Refusal(Reason.ALREADY_IN, one.name)
            present.append(one)

    def _enter(self, one: Combatant, *, acts_now: bool) -> None:
        """Whoever comes in at a place that this round has passed waits for the next, unless they act now."""
        cuts_in = acts_now and not one.hidden
        waiting = [other for other in self.turns.in_sight if not (other.has_acted or other.cuts_in)]
        is_late = bool(self._due_before and waiting) and TurnList.rank(one) < TurnList.rank(waiting[0])
        self.turns = self.turns.without(one.key)
        self._put(replace(one, has_acted=is_late and not cuts_in, cuts_in=cuts_in))

    def leave(self, one: Combatant) -> None:
        self._tell(Deed.LEAVES, one)
        self.turns = self.turns.without(one.key)

    def hide(self, one: Combatant) -> None:
        if one.hidden:
            raise Refusal(Reason.ALREADY_SO)
        if not one.is_the_gms:
            raise Refusal(Reason.PLAYER_HIDDEN, one.name)
        if self.turns.in_sight == [one]:
            raise Refusal(Reason.NOBODY_IN_SIGHT)
        hidden = replace(one, hidden=True, cuts_in=False)
        self._tell(Deed.HIDES, hidden)
        self._tell(Deed.LEAVES, one)
        self._put(hidden)

    def reveal(self, one: Combatant, *, acts_now: bool) -> None:
        if not one.hidden:
            raise Refusal(Reason.ALREADY_SO)
        seen = replace(one, hidden=False)
        self._tell(Deed.JOINS, seen)
        self._enter(with_their_side(self.turns, seen) or seen, acts_now=acts_now)

    # The GM's changes

    def reorder(self, change: commands.Reorder) -> None:
        """Whoever has acted in this round does not act again, and whoever has not still does."""
        before = self.find(change.key)
        one = replace(before, side=change.side)
        if not change.initiative and one == before:
            raise Refusal(Reason.ALREADY_SO)
        self._tell(Deed.IS_MOVED, one)
        if not change.initiative:
            self._put(with_their_side(self.turns, one) or one)
            return
        result = self.roller.roll(self.roller.read(change.initiative, one), one, self.turns.round)
        self.events.append(result)
        mates = [mate for mate in self.turns.combatants if mate.side is one.side]
        moved = [*mates, one] if self.turns.by_sides and not one.hidden else [one]
        self._put(*(replace(each, initiative=result.total) for each in moved))

    def set_conditions(self, change: commands.SetConditions) -> None:
        one, added = self.find(change.key), change.added
        ended = [held for held in one.conditions if held.name in change.ended]
        kept = [held for held in one.conditions if held not in ended]
        if not (ended or added):
            raise Refusal(Reason.ALREADY_SO)
        self.events += [ConditionEnded(one.name, held.name, one.hidden) for held in ended]
        if added:
            kept = [*(held for held in kept if folded(held.name) != folded(added.name)), added]
            self.events.append(ConditionBegan(one.name, added.name, added.turns, one.hidden))
        if len(kept) > MOST_CONDITIONS:
            raise Refusal(Reason.TOO_MANY_CONDITIONS, one.name)
        self._put(replace(one, conditions=tuple(kept)))
