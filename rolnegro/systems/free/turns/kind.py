"""The turn list, as a kind of encounter."""

from collections.abc import Collection, Sequence

from rolnegro.campaigns.write_path import Act
from rolnegro.common.stored_json import Format
from rolnegro.encounters.kinds import Cast, DiceFor, EncounterKind
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.systems.free.rules.turns import engine
from rolnegro.systems.free.rules.turns.commands import Command, Join, PassOver, Stop
from rolnegro.systems.free.rules.turns.events import Event
from rolnegro.systems.free.rules.turns.initiative import Roller
from rolnegro.systems.free.rules.turns.state import TurnList
from rolnegro.systems.free.rules.turns.view import OwedTurn, TurnsView, owed_turns, view_of
from rolnegro.systems.free.sheets.numbers import unfiltered_numbers
from rolnegro.systems.free.system import FREE, template_of
from rolnegro.systems.free.turns import on_map
from rolnegro.systems.free.turns.wording import wording_refusals


def roller(cast: Cast, dice_for: DiceFor) -> Roller:
    return Roller(
        template_of(cast.campaign).names,
        lambda key: unfiltered_numbers(cast.campaign, cast.characters[key]),
        dice_for,
    )


class TurnsKind(EncounterKind[TurnList, Command]):
    code = on_map.KIND
    system = FREE
    states = Format[TurnList](TurnList)
    commands = Format[Command](Command)
    events = Format[tuple[Event, ...]](tuple[Event, ...])
    open_dice = False
    has_costs = False

    def participants(self, state: TurnList, command: Command | None = None) -> Sequence[str]:
        joining = [one.combatant for one in command.entrants] if isinstance(command, Join) else []
        return [one.key for one in (*state.combatants, *joining) if not one.is_extra]

    def engaged(self, state: TurnList) -> Sequence[str]:
        return [one.key for one in state.in_sight if not one.is_extra]

    def step(self, state: TurnList, command: Command, cast: Cast, dice_for: DiceFor) -> engine.Step:
        with wording_refusals():
            return engine.step(state.following(template_of(cast.campaign)), command, roller(cast, dice_for))

    def decisions(self, state: TurnList) -> Sequence[OwedTurn]:
        return owed_turns(state)

    def stopping(self, *, refunded: bool) -> Command:
        return Stop()

    def is_over(self, state: TurnList) -> bool:
        return state.is_over

    def view(self, state: TurnList, known: Cast, *, gm: bool) -> TurnsView:
        return view_of(state, gm=gm)

    def after_entry(self, act: Act, entry: CombatLogEntry, before: TurnList, after: TurnList) -> None:
        on_map.follow(act, entry, before, after)

    def phase_key(self, state: TurnList) -> str:
        """A phase is one combatant's turn, or one side's."""
        return " ".join(f"{state.round} {one.side if state.by_sides else one.key}" for one in state.due[:1])

    def closing(self, state: TurnList, cast: Cast) -> tuple[Command, bool]:
        return PassOver(tuple(one.key for one in state.due)), False

    def reopens_choices(self, restored: TurnList, current: TurnList) -> bool:
        """A turn's dice were chosen with it, so whoever takes it again gets new ones, and the table is told."""
        return current.rolled_turns > restored.rolled_turns

    def witnesses(self, event: Event) -> Collection[str] | None:
        return () if event.secret else None
