"""What a card gathers while it is held. `rule` is a place in its list of rules."""

from dataclasses import dataclass
from typing import ClassVar

from combat.card_rules.consequences import AddTokens, CountAs, Lasting, Scope, SetAside, SetContinuity


@dataclass(frozen=True)
class Age:
    """The intervals that a card has been held. They are counted only while some rule needs them."""

    code: ClassVar[str] = "age"
    count: int


@dataclass(frozen=True)
class Tally:
    """Times that a trigger was met, or hours or minutes that passed, since its rule last acted."""

    code: ClassVar[str] = "tally"
    rule: int
    count: int


@dataclass(frozen=True)
class Tried:
    """Somebody has had this interval's try at a test or a payment. `who` is an ally's key, or empty for the holder."""

    code: ClassVar[str] = "tried"
    rule: int
    who: str = ""


@dataclass(frozen=True)
class Due:
    """The holder owes a roll: the test that the rule demands, or its d6."""

    code: ClassVar[str] = "due"
    rule: int


@dataclass(frozen=True)
class OddMinutes:
    """Minutes that have passed for a card that counts hours, and have yet to make one."""

    code: ClassVar[str] = "odd_minutes"
    count: int


@dataclass(frozen=True)
class Missed:
    """The test that dealt the card missed by this much. It is noted only if some rule needs it."""

    code: ClassVar[str] = "missed"
    by: int


@dataclass(frozen=True)
class Shared:
    """A loss was `taken` from the fullest pools, and the holder may still share it otherwise within its `scope`."""

    code: ClassVar[str] = "shared"
    scope: Scope
    taken: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Lent:
    """The card is here only while somebody else holds one that lends it."""

    code: ClassVar[str] = "lent"


Bookkeeping = Age | Tally | Tried | OddMinutes | Missed | Shared | Lent

Mark = Lasting | SetContinuity | CountAs | AddTokens | SetAside | Due | Bookkeeping
