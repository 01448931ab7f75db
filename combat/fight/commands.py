"""What can be asked of a fight. `who` is a fighter's key; whether the asker may is not the rules' concern."""

from dataclasses import dataclass
from typing import ClassVar

from combat.fight.state import Modifier, Order, RewardKind
from combat.foes import Column
from combat.objectives import Objective
from combat.tolls import Payment


@dataclass(frozen=True)
class Vote:
    """A vote for an objective. With none the fighter abstains, and the vote goes on without them."""

    code: ClassVar[str] = "vote"
    who: str
    objective: Objective | None


@dataclass(frozen=True)
class BreakTie:
    code: ClassVar[str] = "break_tie"
    objective: Objective


@dataclass(frozen=True)
class SetColumn:
    code: ClassVar[str] = "set_column"
    column: Column


@dataclass(frozen=True)
class SetModifiers:
    """The whole table of modifiers as it now stands. After a roll this is a correction, made with the same dice."""

    code: ClassVar[str] = "set_modifiers"
    modifiers: tuple[Modifier, ...]
    open_proposals: int = 0


@dataclass(frozen=True)
class SetSituations:
    """Which of the situations that cards name hold here, for the rolls still to come."""

    code: ClassVar[str] = "set_situations"
    situations: tuple[str, ...]


@dataclass(frozen=True)
class Spend:
    """Declares a spend. With `ask_again`, a change in the difficulty before spends lock asks to have it confirmed."""

    code: ClassVar[str] = "spend"
    who: str
    points: int
    ask_again: bool = False


@dataclass(frozen=True)
class StayOut:
    code: ClassVar[str] = "stay_out"
    who: str


@dataclass(frozen=True)
class Excuse:
    code: ClassVar[str] = "excuse"
    who: str
    reason: str = ""


@dataclass(frozen=True)
class Recall:
    code: ClassVar[str] = "recall"
    who: str


@dataclass(frozen=True)
class SetOrder:
    code: ClassVar[str] = "set_order"
    order: Order
    sequence: tuple[str, ...] = ()


@dataclass(frozen=True)
class Roll:
    code: ClassVar[str] = "roll"
    who: str


@dataclass(frozen=True)
class SettleToll:
    """Pay the Toll, or with no payment take the Minor card instead."""

    code: ClassVar[str] = "settle_toll"
    who: str
    payment: Payment | None
    narrates: bool = False


@dataclass(frozen=True)
class Narrate:
    """Take up or pass over one's invitations to narrate. None is the GM."""

    code: ClassVar[str] = "narrate"
    who: str | None
    passes: bool = False


@dataclass(frozen=True)
class ChooseReward:
    code: ClassVar[str] = "choose_reward"
    who: str
    kind: RewardKind
    subject: str = ""


@dataclass(frozen=True)
class Consent:
    code: ClassVar[str] = "consent"
    who: str
    granted: bool


@dataclass(frozen=True)
class ClosePhase:
    code: ClassVar[str] = "close_phase"


@dataclass(frozen=True)
class Stop:
    """Ends the fight where it stands. One that is already decided keeps its result, unless this `voids` it."""

    code: ClassVar[str] = "stop"
    voids: bool = False


Command = (
    Vote
    | BreakTie
    | SetColumn
    | SetModifiers
    | SetSituations
    | Spend
    | StayOut
    | Excuse
    | Recall
    | SetOrder
    | Roll
    | SettleToll
    | Narrate
    | ChooseReward
    | Consent
    | ClosePhase
    | Stop
)
