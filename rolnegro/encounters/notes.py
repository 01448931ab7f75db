"""Events that every kind of encounter shares, because they are the table's and not the engine's."""

from dataclasses import dataclass
from typing import ClassVar

from rolnegro.characters.sheet_kinds import Standing
from rolnegro.common.stored_json import Format


@dataclass(frozen=True)
class Proposed:
    code: ClassVar[str] = "proposed"
    by: str  # Blank once their account is deleted.
    label: str
    value: int
    reason: str


@dataclass(frozen=True)
class Ruled:
    """The GM ruled on a modifier. `value` is None for a rejection, `proposed` for their own. `target` is a name."""

    code: ClassVar[str] = "ruled"
    label: str
    proposed: int | None
    value: int | None
    target: str
    reason: str
    secret: bool = False


@dataclass(frozen=True)
class Reopened:
    code: ClassVar[str] = "reopened"
    label: str


@dataclass(frozen=True)
class FateChange:
    """A character whom an undo took out of play or brought back. `by_wounds` is their sheet's `dies_of_wounds`."""

    name: str
    fate: Standing
    by_wounds: bool = False


@dataclass(frozen=True)
class Undone:
    """The GM undid a step. There are `new_dice` by their order, or because it `reopened` the players' choices."""

    code: ClassVar[str] = "undone"
    reason: str
    corrected: bool
    new_dice: bool
    reopened: bool = False
    card_dice: bool = False
    """Whether a roll that had been made for a card may be owed again."""
    fates: tuple[FateChange, ...] = ()


@dataclass(frozen=True)
class NewDice:
    """All that the table is told when the GM orders new dice for a secret step."""

    code: ClassVar[str] = "new_dice"


@dataclass(frozen=True)
class Ended:
    """The GM ended the encounter. A refund is `corrected` if a sheet had moved on, and was not simply reversed."""

    code: ClassVar[str] = "ended"
    refunded: bool
    corrected: bool = False


Note = Proposed | Ruled | Reopened | Undone | NewDice | Ended
NOTE = Format[Note](Note)


def is_secret(note: Note) -> bool:
    """A ruling aimed at someone hidden is for the GM alone."""
    return isinstance(note, Ruled) and note.secret
