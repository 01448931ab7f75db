"""What a kind of encounter supplies, and the registry of them. The log, prompts, modifiers and undo are shared."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from django.http import Http404

from rolnegro.campaigns.dice import Dice
from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.models import Character, Effect
from rolnegro.common.registry import Registry
from rolnegro.common.stored_json import Format
from rolnegro.encounters.models import CombatLogEntry, DifficultyModifier, Encounter

if TYPE_CHECKING:
    from rolnegro.encounters.presenters import Presenter

State = TypeVar("State")
Command = TypeVar("Command")
State_co = TypeVar("State_co", covariant=True)

DiceFor = Callable[[str], Dice]
"""The dice for a purpose. A purpose that was rolled and then undone or held gets the same faces again.

No two rolls that stand in one encounter may share a purpose, so name the round and the character in it.
"""


@dataclass(frozen=True)
class Cast:
    """An encounter's characters by key, and the campaign whose rules they play by."""

    campaign: Campaign
    encounter: Encounter
    characters: dict[str, Character]


@dataclass(frozen=True)
class Target:
    """Something that a modifier can be aimed at. Players do not know that a `secret` one exists."""

    name: str
    secret: bool = False


class Step(Protocol[State_co]):
    """What a command led to. Events are stored and told. Each effect comes with the key of the character it changes."""

    @property
    def state(self) -> State_co: ...
    @property
    def events(self) -> tuple[Any, ...]: ...
    @property
    def effects(self) -> Sequence[tuple[str, Effect]]: ...


class Decision(Protocol):
    """Something owed by the character `who`, or by the GM. Its prompt lasts while kind, who and about do.

    `kind` is the code of a registered `PromptKind`, whose form is an `EncounterAnswer`. Put the round in `about`, so
    that each round has its own prompt and deadline. Nobody waits for one that is `answered`, and can still be
    changed, or for an `optional` one. Only the GM knows of a `secret` one.
    """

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


class EncounterKind(ABC, Generic[State, Command]):
    """Adapts a rules engine to the site. Only the abstract methods are needed.

    The defaults make a game with open dice, no secrets, no phases and no modifiers. They take a command's `code` to
    be the kind of decision that it answers, and its `who`, if it has one, to be the key of the character who gives it.
    """

    code: str
    system: str
    """The code of its rule system, which cannot be switched off while one of these is under way."""
    states: Format[State]
    commands: Format[Command]
    events: Format[tuple[Any, ...]]
    open_dice = True
    """Whether everyone sees every face. If not, the events carry those that each may see."""
    has_costs = True
    """Whether its steps change sheets, so that the GM who ends it may give that back."""
    personal_modifiers = False
    """Whether a player's proposal is for their own rolls, rather than for the whole group's."""
    narrated_command = ""
    """The code of the command, if any, that plays a whole phase. An undo keeps its words for the next time."""
    roll_owing_effect = ""
    """The code of the effect, if any, by which a step can leave a roll owed outside the encounter."""

    def __init__(self, presenter: "Presenter") -> None:
        self.presenter = presenter

    @abstractmethod
    def participants(self, state: State, command: Command | None = None) -> Sequence[str]:
        """The keys of the characters whose values the engine needs, with any that the command brings in."""

    @abstractmethod
    def step(self, state: State, command: Command, cast: Cast, dice_for: DiceFor) -> Step[State]:
        """Play a command, or raise a refusal before any die is rolled."""

    @abstractmethod
    def decisions(self, state: State) -> Sequence[Decision]:
        """All the decisions that are owed now. Each becomes a prompt."""

    @abstractmethod
    def stopping(self, *, refunded: bool) -> Command:
        """The command with which the GM ends it where it stands, perhaps with its costs `refunded`."""

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    @abstractmethod
    def view(self, state: State, known: Cast, *, gm: bool) -> Any:
        """The state as a reader sees it, who may see the `known` characters' sheets. Templates get it as `fight`."""

    # Playing

    def engaged(self, state: State) -> Sequence[str]:
        """The participants who have not left, and so are bound by its turns."""
        return self.participants(state)

    def admit(self, encounter: Encounter, arriving: Sequence[Character]) -> None:
        """Raise `Refused` to keep out any of those whom a step brings in, or back in."""

    def situated(
        self, state: State, campaign: Campaign, encounter: Encounter, until: int | None = None
    ) -> State:
        """The state with what it is played on and does not store, such as a map, as that was at the sequence `until`.

        `view`, `choices` and `targets` are given one of these.
        """
        return state

    def after_entry(self, act: Act, entry: CombatLogEntry, before: State, after: State) -> None:
        """Write whatever else must follow each step and each undo."""

    def answers(self, command: Command, kind: str, who: str | None) -> bool:
        """Whether the command is an answer to that decision."""
        return getattr(command, "code", None) == kind and who in (None, getattr(command, "who", None))

    def phase_key(self, state: State) -> str:
        """Names the current phase, so that a GM who closes one never closes the next by accident."""
        return ""

    def closing(self, state: State, cast: Cast) -> tuple[Command, bool]:
        """The next command towards closing the phase, and whether more may follow it."""
        raise Http404

    # Modifiers

    def takes_proposals(self, state: State) -> bool:
        return False

    def targets(self, state: State) -> Mapping[str, Target]:
        return {}

    def with_modifiers(self, table: Sequence[DifficultyModifier]) -> Command:
        """The command that hands the Target Difficulty table to the engine."""
        raise Http404

    # Undoing

    def undone_to(self, earlier: State, current: State, *, new_dice: bool) -> State:
        """The state that an undo restores."""
        return earlier

    def why_settled(self, encounter: Encounter) -> str:
        """Why the encounter can no longer be corrected, undone or refunded, as a sentence. Blank while it can."""
        return ""

    def effect_of_rolling(self, effect: Effect) -> Effect | None:
        """If this effect leaves a roll owed outside the encounter, the effect that marks that roll as made."""
        return None

    def awaits_known_dice(self, state: State) -> bool:
        """Whether players have seen dice that were then undone, and so are bound to what they had chosen."""
        return False

    def reopens_choices(self, restored: State, current: State) -> bool:
        """Whether an undo would let players who have seen dice choose again, which brings new dice for all."""
        return self.awaits_known_dice(current) and not self.awaits_known_dice(restored)

    def holds_dice(self, state: State) -> bool:
        """Whether dice have been rolled that only the GM has seen."""
        return False

    def orders_new_dice(self, event: Any) -> bool:
        """Whether a stored event tells the table that the kept faces are given up."""
        return False

    def revises_the_past(self, event: Any) -> bool:
        """Whether an event changes a result already shown, so that the GM must see it first."""
        return False

    # Showing

    def speaker(self, command: Command) -> str | None:
        """The character whose post shows the command, if it is somebody's turn."""
        return getattr(command, "who", None)

    def witnesses(self, event: Any) -> Collection[str] | None:
        """The characters who may know of a stored event, besides the GM. None is everyone."""
        return None

    def known_events(
        self, events: tuple[Any, ...], characters: Collection[str], *, gm: bool
    ) -> tuple[Any, ...]:
        """Stored events as a reader with these characters is told them."""
        told = ((event, self.witnesses(event)) for event in events)
        return tuple(event for event, keys in told if gm or keys is None or set(keys) & set(characters))

    def belongs_in_scene(self, event: Any) -> bool:
        """Whether an event, as told, is part of the story or only of the record."""
        return True

    def choices(self, state: State, who: str, known: Cast) -> Any:
        """What a reader needs, besides the `view`, in order to decide for one of the `known` characters."""
        return None


ENCOUNTER_KINDS = Registry[EncounterKind[Any, Any]]()
"""By the code that an `Encounter` stores."""


def kinds_of(system: str) -> list[str]:
    """The codes of a rule system's kinds of encounter."""
    return [code for code, kind in ENCOUNTER_KINDS.items() if kind.system == system]
