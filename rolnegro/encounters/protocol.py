"""What a kind of encounter must supply. The log, prompts, modifiers and undo are the same for all kinds."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from rolnegro.campaigns.dice import Dice
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character, Effect
from rolnegro.common.stored_json import Format
from rolnegro.encounters.models import DifficultyModifier

State = TypeVar("State")
Command = TypeVar("Command")
State_co = TypeVar("State_co", covariant=True)

Throws = Callable[[str], Dice]
"""The dice for a purpose. A purpose that was rolled and then undone or held gets the same faces again."""


@dataclass(frozen=True)
class Cast:
    """Characters by key, and the campaign whose rules they play by."""

    campaign: Campaign
    characters: dict[str, Character]
    timed_elsewhere: Callable[[], Collection[str]] = tuple
    """Gives the keys of those whose wounds bleed by another encounter's rounds."""


@dataclass(frozen=True)
class Target:
    """Something that a modifier can be aimed at. Players do not know that a `secret` one exists."""

    name: str
    secret: bool = False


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
    @property
    def secret(self) -> bool: ...


class Kind(Protocol[State, Command]):
    code: str
    states: Format[State]
    commands: Format[Command]
    events: Format[tuple[Any, ...]]
    open_dice: bool
    """Whether everyone sees every face. If not, the events carry those that each may see."""
    personal_modifiers: bool
    """Whether a player's proposal is for their own rolls, rather than for the whole group's."""

    # Playing

    def participants(self, state: State, command: Command | None = None) -> Sequence[str]:
        """The keys of the characters whose values the engine needs, with any that the command brings in."""

    def engaged(self, state: State) -> Sequence[str]:
        """The participants who have not left, and so are bound by its turns."""

    def step(self, state: State, command: Command, cast: Cast, throws: Throws) -> Step[State]:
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

    # Modifiers

    def takes_proposals(self, state: State) -> bool: ...

    def targets(self, state: State) -> Mapping[str, Target]: ...

    def with_modifiers(self, table: Sequence[DifficultyModifier]) -> Command:
        """The command that hands the Target Difficulty table to the engine."""

    # Undoing

    def undone_to(self, earlier: State, current: State, *, new_dice: bool) -> State:
        """The state that an undo restores."""

    def awaits_known_dice(self, state: State) -> bool:
        """Whether players have seen dice that were then undone, and so are bound to what they had chosen."""

    def holds_dice(self, state: State) -> bool:
        """Whether dice have been rolled that only the GM has seen."""

    def orders_new_dice(self, event: Any) -> bool:
        """Whether a stored event tells the table that the kept faces are given up."""

    def revises_the_past(self, event: Any) -> bool:
        """Whether an event changes a result already shown, so that the GM must see it first."""

    # Showing

    def speaker(self, command: Command) -> str | None:
        """The character whose post shows the command, if it is somebody's turn."""

    def witnesses(self, event: Any) -> Collection[str] | None:
        """The characters who may know of a stored event, besides the GM. None is everyone."""

    def known_events(
        self, events: tuple[Any, ...], characters: Collection[str], *, gm: bool
    ) -> tuple[Any, ...]:
        """Stored events as a reader with these characters is told them."""

    def belongs_in_scene(self, event: Any) -> bool:
        """Whether an event, as told, is part of the story or only of the record."""

    def view(self, state: State, known: Cast, *, gm: bool) -> Any:
        """What a reader may see, who may see the sheets of the `known` characters."""

    def choices(self, state: State, who: str, known: Cast) -> Any:
        """What that reader needs in order to decide for one of them."""
