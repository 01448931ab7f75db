"""The group-margin fight of `combat`, as a kind of encounter."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any

from django.utils.translation import gettext as _

from combat.card_rules.marks import Due
from combat.effects import Attach, inverse
from combat.fight import commands as c
from combat.fight import difficulty, engine, no_rerolls
from combat.fight.decisions import Decision, closing, decisions
from combat.fight.events import (
    CardsPlayed,
    Event,
    MarginCorrected,
    Narrated,
    RewardChosen,
    SheetPutRight,
    Spent,
    Voted,
)
from combat.fight.move import Step
from combat.fight.state import Fight, Modifier, Order, Phase
from combat.fight.view import Choices, FightView, choices, view
from combat.sheets import Sheet
from rolnegro.characters.models import Effect
from rolnegro.common.stored_json import Format
from rolnegro.encounters.kinds import Cast, DiceFor, EncounterKind, Target
from rolnegro.encounters.models import DifficultyModifier, Encounter
from rolnegro.systems.gumshoe.cards.history import card_history
from rolnegro.systems.gumshoe.fights.scenarios import is_settled
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import GUMSHOE

_ANSWERS: dict[str, tuple[type, ...]] = {
    "vote": (c.Vote,),
    "break_tie": (c.BreakTie,),
    "spend": (c.Spend, c.StayOut),
    "withdraw": (c.StayOut,),
    "order": (c.SetOrder,),
    "roll": (c.Roll,),
    "toll": (c.SettleToll,),
    "narrate": (c.Narrate,),
    "reward": (c.ChooseReward,),
    "consent": (c.Consent,),
}
_RECORD_ONLY = (Voted, Spent, RewardChosen, Narrated)


def sheets(cast: Cast) -> dict[str, Sheet]:
    return {key: sheet_of(character) for key, character in cast.characters.items()}


class GroupFight(EncounterKind[Fight, c.Command]):
    code = "group_fight"
    system = GUMSHOE
    roll_owing_effect = Attach.code
    states = Format[Fight](Fight)
    commands = Format[c.Command](c.Command)
    events = Format[tuple[Any, ...]](tuple[Event, ...])

    def participants(self, state: Fight, command: c.Command | None = None) -> Sequence[str]:
        return [fighter.key for fighter in state.fighters]

    def step(self, state: Fight, command: c.Command, cast: Cast, dice_for: DiceFor) -> Step:
        dice = dice_for(f"{command.code} {command.who}" if isinstance(command, c.Roll | c.SettleToll) else "")
        history = cache(lambda who: list(card_history(cast.characters[who]).values()))
        return engine.step(state, command, sheets(cast), dice, history)

    def decisions(self, state: Fight) -> Sequence[Decision]:
        return decisions(state)

    def answers(self, command: c.Command, kind: str, who: str | None) -> bool:
        if not isinstance(command, _ANSWERS.get(kind, ())):
            return False
        if isinstance(command, c.SetOrder):
            return command.order is Order.FREE
        return who is None or getattr(command, "who", None) == who

    def phase_key(self, state: Fight) -> str:
        return state.phase.value

    def closing(self, state: Fight, cast: Cast) -> tuple[c.Command, bool]:
        return closing(state, sheets(cast)), state.phase is Phase.TURNS

    def stopping(self, *, refunded: bool) -> c.Command:
        return c.Stop(voids=refunded)

    def is_over(self, state: Fight) -> bool:
        return state.phase is Phase.OVER

    def takes_proposals(self, state: Fight) -> bool:
        return difficulty.takes_proposals(state)

    def targets(self, state: Fight) -> Mapping[str, Target]:
        return {fighter.key: Target(fighter.name) for fighter in state.fighters}

    def with_modifiers(self, table: Sequence[DifficultyModifier]) -> c.Command:
        rulings = [(row.label, row.ruling) for row in table]
        accepted = (
            Modifier(label, one.value, one.target or None) for label, one in rulings if one and one.accepted
        )
        return c.SetModifiers(tuple(accepted), open_proposals=sum(one is None for _, one in rulings))

    def undone_to(self, earlier: Fight, current: Fight, *, new_dice: bool) -> Fight:
        return no_rerolls.undone_to(earlier, current, new_dice=new_dice)

    def why_settled(self, encounter: Encounter) -> str:
        """Why the fight cannot change: a correction, an undo or a refund would alter the next scenario's sheets."""
        reason = _(
            "The scenario of this fight has ended, so it can no longer change. Edit the sheets instead."
        )
        return reason if is_settled(encounter) else ""

    def effect_of_rolling(self, effect: Effect) -> Effect | None:
        return inverse(effect) if isinstance(effect, Attach) and isinstance(effect.mark, Due) else None

    def awaits_known_dice(self, state: Fight) -> bool:
        return any(fighter.turn is None and fighter.key in state.undone for fighter in state.fighters)

    def speaker(self, command: c.Command) -> str | None:
        return command.who if isinstance(command, c.Roll | c.SettleToll | c.Narrate) else None

    def witnesses(self, event: Any) -> Collection[str] | None:
        return (event.private,) if isinstance(event, CardsPlayed | SheetPutRight) and event.private else None

    def belongs_in_scene(self, event: Any) -> bool:
        return not isinstance(event, _RECORD_ONLY)

    def revises_the_past(self, event: Any) -> bool:
        return isinstance(event, MarginCorrected)

    def view(self, state: Fight, known: Cast, *, gm: bool) -> FightView:
        return view(state, sheets(known), gm=gm)

    def choices(self, state: Fight, who: str, known: Cast) -> Choices:
        return choices(state, who, sheets(known))
