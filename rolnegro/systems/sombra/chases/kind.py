"""The vehicle chases of `chases`, as a kind of encounter."""

from collections.abc import Mapping, Sequence
from typing import Any

from chases import commands as c
from chases import engine, sides
from chases.choices import RiderChoices
from chases.decisions import decisions
from chases.events import Occurred, Occurrence, Planned, Told
from chases.move import Step
from chases.state import Chase
from chases.view import ChaseView, view
from rolnegro.common.stored_json import Format
from rolnegro.encounters.kinds import Cast, DiceFor, Target
from rolnegro.encounters.models import DifficultyModifier
from rolnegro.systems.sombra.chases.wording.terms import word_side
from rolnegro.systems.sombra.fighting.kind import (
    SombraKind,
    accepted_modifiers,
    bleeding_elsewhere,
    run_by_the_gm,
    sheets,
)
from rolnegro.systems.sombra.fighting.lineups import StartingLineup, StartingSide
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules
from sombra.gunfight.decisions import Decision
from sombra.gunfight.state import Combatant

_ANSWERS: dict[str, tuple[type, ...]] = {
    "plan": (c.Declare,),
    "roll_wish": (c.RollWish,),
    "stunt": (c.GradeStunt,),
    "wish": (c.Judge,),
    "driverless": (c.Reseat, c.Adjust),
}
_RECORD_ONLY = (
    Occurrence.IS_READY,
    Occurrence.IS_ADJUSTED,
    Occurrence.STUNT_GRADED,
    Occurrence.STUNT_REJECTED,
)


class _States(Format[Chase]):
    def load(self, stored: dict[str, Any]) -> Chase:
        return sides.brought_up_to_date(super().load(stored))


class ChaseKind(SombraKind[Chase, c.Command]):
    code = "chase"
    states: Format[Chase] = _States(Chase)
    commands = Format[c.Command](c.Command)
    events = Format[tuple[Any, ...]](tuple[Told, ...])

    def participants(self, state: Chase, command: c.Command | None = None) -> Sequence[str]:
        return [rider.key for rider in state.riders]

    def engaged(self, state: Chase) -> Sequence[str]:
        return [rider.key for rider in state.riders if state.is_under_way(rider)]

    def in_sight(self, state: Chase) -> Sequence[Combatant]:
        return state.fight.in_sight

    def vehicles(self, state: Chase) -> Mapping[str, str]:
        return {one.key: one.car for one in state.riders if state.is_under_way(one)}

    def lineup_after(self, view: ChaseView) -> StartingLineup:
        """The sides for a gunfight after the chase. People keep their side, and the first two always appear."""
        members = {key: [one.key for one in view.riders.values() if one.side == key] for key in sides.SIDES}
        shown = [key for key in members if members[key] or key in (sides.GROUP, sides.OPPOSITION)]
        return StartingLineup(
            view.title, [StartingSide(int(key), word_side(key), members[key]) for key in shown]
        )

    def step(self, state: Chase, command: c.Command, cast: Cast, dice_for: DiceFor) -> Step:
        rules, gm_run = sombra_rules(cast.campaign), run_by_the_gm(cast)
        return engine.step(state, command, sheets(cast), rules, dice_for, gm_run, bleeding_elsewhere(cast))

    def decisions(self, state: Chase) -> Sequence[Decision]:
        return decisions(state)

    def answers(self, command: c.Command, kind: str, who: str | None) -> bool:
        return isinstance(command, _ANSWERS.get(kind, ())) and who in (None, getattr(command, "who", None))

    def phase_key(self, state: Chase) -> str:
        return state.stage

    def closing(self, state: Chase, cast: Cast) -> tuple[c.Command, bool]:
        return c.Resolve(state.stage), False

    def stopping(self, *, refunded: bool) -> c.Command:
        return c.Stop()

    def targets(self, state: Chase) -> Mapping[str, Target]:
        return {one.key: Target(one.name) for one in state.fight.combatants}

    def with_modifiers(self, table: Sequence[DifficultyModifier]) -> c.Command:
        return c.SetModifiers(accepted_modifiers(table))

    def undone_to(self, earlier: Chase, current: Chase, *, new_dice: bool) -> Chase:
        return engine.undone_to(earlier, current)

    def orders_new_dice(self, event: Told) -> bool:
        return isinstance(event.event, Occurred) and event.event.turn is Occurrence.REOPENED

    def speaker(self, command: c.Command) -> str | None:
        return command.who if isinstance(command, c.Declare | c.RollWish) else None

    def belongs_in_scene(self, event: Any) -> bool:
        if isinstance(event, Planned) or (isinstance(event, Occurred) and event.turn in _RECORD_ONLY):
            return False
        return super().belongs_in_scene(event)

    def view(self, state: Chase, known: Cast, *, gm: bool) -> ChaseView:
        return view(state, sheets(known), gm=gm)

    def choices(self, state: Chase, who: str, known: Cast) -> RiderChoices:
        return RiderChoices(state, who, unfiltered_sheet(known.characters[who]), sombra_rules(known.campaign))
