"""What can be done to a turn list. Only `Take` is a player's."""

from dataclasses import dataclass
from typing import ClassVar

from rolnegro.systems.free.rules.turns.state import Combatant, Condition, Side


@dataclass(frozen=True)
class Take:
    """The turn of the character `who`, or with none, of all the extras who are due."""

    code: ClassVar[str] = "free_turn"
    who: str | None
    passes: bool = False
    has_dice: bool = False


@dataclass(frozen=True)
class PassOver:
    code: ClassVar[str] = "pass_over"
    keys: tuple[str, ...]
    is_automatic: bool = False


@dataclass(frozen=True)
class Entrant:
    """Somebody who joins. Their `initiative` is a number or dice, or blank for the list's own notation."""

    combatant: Combatant
    initiative: str = ""


@dataclass(frozen=True)
class Join:
    code: ClassVar[str] = "join"
    entrants: tuple[Entrant, ...]
    acts_now: bool = False


@dataclass(frozen=True)
class Leave:
    code: ClassVar[str] = "leave"
    key: str


@dataclass(frozen=True)
class Hide:
    code: ClassVar[str] = "hide"
    key: str


@dataclass(frozen=True)
class Reveal:
    code: ClassVar[str] = "reveal"
    key: str
    acts_now: bool = False


@dataclass(frozen=True)
class Reorder:
    """A new side, and unless it is blank a new initiative. By sides, that is the whole side's."""

    code: ClassVar[str] = "reorder"
    key: str
    side: Side
    initiative: str = ""


@dataclass(frozen=True)
class SetConditions:
    """One that is `added` replaces any of the same name."""

    code: ClassVar[str] = "set_conditions"
    key: str
    added: Condition | None = None
    ended: tuple[str, ...] = ()


@dataclass(frozen=True)
class Stop:
    code: ClassVar[str] = "stop"


Command = Take | PassOver | Join | Leave | Hide | Reveal | Reorder | SetConditions | Stop
