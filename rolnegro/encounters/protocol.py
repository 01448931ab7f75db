"""What a kind of encounter must supply. The log, prompts, modifiers and undo are the same for all kinds."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from combat.effects import Effect
from rolnegro.campaigns.dice import Dice
from rolnegro.campaigns.stored import Format
from rolnegro.characters.models import Character
from rolnegro.encounters.models import DifficultyModifier

State = TypeVar("State")
Command = TypeVar("Command")
State_co = TypeVar("State_co", covariant=True)

Cast = Mapping[str, Character]
"""Characters by key."""


class Step(Protocol[State_co]):
    @property
    def state(self) -> State_co: ...
    @property
    def events(self) -> tuple[Any, ...]: ...
    @property
    def effects(self) -> Sequence[tuple[str, Effect]]: ...


class Decision(Protocol):
    """Something owed by the character `who`, or by the GM. Its prompt lasts while kind, who and about do."""

    @property
    def kind(self) -> str: ...
    @property
    def who(self) -> str | None: ...
    @property
    def about(self) -> str: ...
    @property
    def answered(self) -> bool: ...
    @property
    def optional(self) -> bool: ...


class Kind(Protocol[State, Command]):
    code: str
    states: Format[State]
    commands: Format[Command]
    events: Format[tuple[Any, ...]]

    def participants(self, state: State) -> Sequence[str]:
        """The keys of the characters whose values the engine needs."""

    def step(self, state: State, command: Command, cast: Cast, dice: Dice) -> Step[State]:
        """Play a command, or raise a refusal before any die is rolled."""

    def decisions(self, state: State) -> Sequence[Decision]: ...

    def answers(self, command: Command, kind: str, who: str | None) -> bool:
        """Whether the command is an answer to that decision."""

    def stage(self, state: State) -> str:
        """Names the current phase, so that a GM who closes one never closes the next by accident."""

    def closing(self, state: State, cast: Cast) -> tuple[Command, bool]:
        """The next command towards closing the phase, and whether more may follow it."""

    def stopping(self) -> Command: ...

    def is_over(self, state: State) -> bool: ...

    def takes_proposals(self, state: State) -> bool: ...

    def with_modifiers(self, table: Sequence[DifficultyModifier]) -> Command:
        """The command that hands the Target Difficulty table to the engine."""

    def roll_purpose(self, command: Command) -> str:
        """Names what a command rolls for. After an undo, the same purpose gets the same faces."""

    def reopens_a_choice(self, state: State) -> bool:
        """Whether an undo back to this state lets players choose again knowing the dice, which voids them."""

    def speaker(self, command: Command) -> str | None:
        """The character whose post shows the command, if it is somebody's turn."""

    def belongs_in_scene(self, event: Any) -> bool:
        """Whether an event is part of the story, or only of the record."""

    def revises_the_past(self, event: Any) -> bool:
        """Whether an event changes a result already shown, so that the GM must see it first."""

    def view(self, state: State, known: Cast, *, gm: bool) -> Any:
        """What a reader may see, who may see the sheets of the `known` characters."""

    def choices(self, state: State, who: str, known: Cast) -> Any:
        """What that reader needs in order to decide for one of them."""
