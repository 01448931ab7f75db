"""What can be asked of a gunfight. One that names its `round` is refused in any other."""

from dataclasses import dataclass, field
from typing import ClassVar

from sombra.floor.shapes import Point
from sombra.gunfight.declarations import Declaration
from sombra.gunfight.positions import Position, Side
from sombra.gunfight.state import AcceptedModifier, FreeActionRuling, Rulings, Stance


@dataclass(frozen=True)
class Declare:
    """Declare for one combatant, or for a whole gang."""

    code: ClassVar[str] = "declare"
    round: int
    who: tuple[str, ...]
    declaration: Declaration


@dataclass(frozen=True)
class Quit:
    code: ClassVar[str] = "quit"
    who: tuple[str, ...]
    how: Stance


@dataclass(frozen=True)
class Recruit:
    """Someone who joins. On a floor plan they start at their `point`, or else at their side's."""

    key: str
    name: str
    gm_run: bool = False
    point: Point | None = None


@dataclass(frozen=True)
class Join:
    """Bring people into the fight. If the fight already has their `side`, it keeps its position."""

    code: ClassVar[str] = "join"
    side: Side
    recruits: tuple[Recruit, ...]
    hidden: bool = False
    surprised: bool = False


@dataclass(frozen=True)
class Place:
    """Place a side, or one combatant apart. With no position, the combatant is back with their side.

    On a floor plan only combatants are placed, and the position is their point.
    """

    code: ClassVar[str] = "place"
    key: str
    position: Position | None


@dataclass(frozen=True)
class SetHidden:
    code: ClassVar[str] = "set_hidden"
    who: tuple[str, ...]
    hidden: bool


@dataclass(frozen=True)
class SetModifiers:
    code: ClassVar[str] = "set_modifiers"
    modifiers: tuple[AcceptedModifier, ...]
    open_proposals: int = 0


@dataclass(frozen=True)
class RuleOnFreeAction:
    """Allow or refuse a free action. `fingerprint` names what the GM read, in case it has changed since."""

    code: ClassVar[str] = "rule_on_free_action"
    who: str
    leave: FreeActionRuling
    fingerprint: str


@dataclass(frozen=True)
class Resolve:
    """Play the round, or `hold` it back for the GM. A gun's fumble holds it in any case, until it is ruled on."""

    code: ClassVar[str] = "resolve"
    round: int
    hold: bool = False
    rulings: Rulings = field(default_factory=Rulings)


@dataclass(frozen=True)
class Reopen:
    """Let everyone declare again, and forget the dice."""

    code: ClassVar[str] = "reopen"


@dataclass(frozen=True)
class Stop:
    code: ClassVar[str] = "stop"


Direction = Declare | Quit | Join | Place | SetHidden | SetModifiers | RuleOnFreeAction | Reopen | Stop
Command = Direction | Resolve
