"""What happened, as data that needs nothing else to be told. All is public but what private cards do."""

from dataclasses import dataclass
from typing import ClassVar

from combat.cards import Card, Harm
from combat.effects import Effect
from combat.fight.state import Ending, Order, RewardKind, Score
from combat.foes import Column
from combat.hands.playing import Played
from combat.margins import Lead
from combat.objectives import Objective
from combat.sheets import Fate, Named


@dataclass(frozen=True)
class Started:
    code: ClassVar[str] = "started"
    foe: str
    foe_objective: Objective
    names: tuple[str, ...]


@dataclass(frozen=True)
class Voted:
    code: ClassVar[str] = "voted"
    name: str
    objective: Objective | None


@dataclass(frozen=True)
class VoteTied:
    code: ClassVar[str] = "vote_tied"
    objectives: tuple[Objective, ...]


@dataclass(frozen=True)
class ObjectiveFixed:
    """The vote's result. `objective` differs from `chosen` against a foe that never surrenders."""

    code: ClassVar[str] = "objective_fixed"
    chosen: Objective
    objective: Objective
    column: Column
    base: int


@dataclass(frozen=True)
class ColumnChanged:
    code: ClassVar[str] = "column_changed"
    column: Column
    base: int


@dataclass(frozen=True)
class Spent:
    code: ClassVar[str] = "spent"
    name: str
    points: int


@dataclass(frozen=True)
class StayedOut:
    code: ClassVar[str] = "stayed_out"
    name: str


@dataclass(frozen=True)
class Excused:
    code: ClassVar[str] = "excused"
    name: str
    reason: str


@dataclass(frozen=True)
class Recalled:
    code: ClassVar[str] = "recalled"
    name: str


@dataclass(frozen=True)
class SpendsLocked:
    code: ClassVar[str] = "spends_locked"
    spends: tuple[Named, ...]
    difficulty: int


@dataclass(frozen=True)
class OrderChanged:
    code: ClassVar[str] = "order_changed"
    order: Order
    names: tuple[str, ...]


@dataclass(frozen=True)
class AbsenceFixed:
    code: ClassVar[str] = "absence_fixed"
    absent: int
    toll: int
    extras: tuple[Named, ...]


@dataclass(frozen=True)
class Rolled:
    code: ClassVar[str] = "rolled"
    name: str
    score: Score


@dataclass(frozen=True)
class TollPaid:
    code: ClassVar[str] = "toll_paid"
    name: str
    payment: tuple[Named, ...]
    unpaid: int


@dataclass(frozen=True)
class TollRefused:
    code: ClassVar[str] = "toll_refused"
    name: str
    unable: bool


@dataclass(frozen=True)
class TollRefunded:
    """A Toll is given back: only `in_part` if a pool had been refilled since, and had no room for the rest."""

    code: ClassVar[str] = "toll_refunded"
    name: str
    in_part: bool = False


@dataclass(frozen=True)
class CardDealt:
    code: ClassVar[str] = "card_dealt"
    name: str
    card: Card
    final: tuple[Harm, ...]


@dataclass(frozen=True)
class CardsPlayed:
    """What a fighter's cards did. For those held before the fight, it is `private` to the fighter with this key."""

    code: ClassVar[str] = "cards_played"
    name: str
    played: tuple[Played, ...]
    private: str = ""


@dataclass(frozen=True)
class TollRaised:
    code: ClassVar[str] = "toll_raised"
    name: str
    raises: tuple[Named, ...]
    toll: int


@dataclass(frozen=True)
class SituationsSet:
    code: ClassVar[str] = "situations_set"
    situations: tuple[str, ...]


@dataclass(frozen=True)
class CardTakenBack:
    code: ClassVar[str] = "card_taken_back"
    name: str
    title: str


@dataclass(frozen=True)
class SheetPutRight:
    """What taking back a card or a rule did to the sheet. It is `private` to the fighter with this key."""

    code: ClassVar[str] = "sheet_put_right"
    name: str
    effects: tuple[Effect, ...]
    private: str


@dataclass(frozen=True)
class TotalCorrected:
    """The new Total of a fight that a correction leaves undecided. Once all have rolled, it has the coming `ending`."""

    code: ClassVar[str] = "total_corrected"
    total: int
    lead: Lead
    ending: Ending | None


@dataclass(frozen=True)
class MarginCorrected:
    code: ClassVar[str] = "margin_corrected"
    name: str
    before: Score
    after: Score


@dataclass(frozen=True)
class Narrated:
    """Somebody narrated or `passed`, which release 0.1.0 did not record. An empty name is the GM."""

    code: ClassVar[str] = "narrated"
    name: str
    passed: bool | None = None


@dataclass(frozen=True)
class Decided:
    code: ClassVar[str] = "decided"
    ending: Ending
    total: int | None
    narrators: tuple[str, ...]
    rewarded: tuple[str, ...]


@dataclass(frozen=True)
class RewardChosen:
    """A fighter chose a reward. `subject` is an ability's code, or the name of the one to rescue."""

    code: ClassVar[str] = "reward_chosen"
    name: str
    kind: RewardKind
    subject: str


@dataclass(frozen=True)
class Consented:
    code: ClassVar[str] = "consented"
    name: str
    granted: bool


@dataclass(frozen=True)
class RewardGiven:
    code: ClassVar[str] = "reward_given"
    name: str
    kind: RewardKind
    subject: str


@dataclass(frozen=True)
class RewardTakenBack:
    """A correction took a reward back, except for any of it that had been `spent`."""

    code: ClassVar[str] = "reward_taken_back"
    name: str
    spent: bool = False


@dataclass(frozen=True)
class FateChanged:
    code: ClassVar[str] = "fate_changed"
    name: str
    fate: Fate


Event = (
    Started
    | Voted
    | VoteTied
    | ObjectiveFixed
    | ColumnChanged
    | Spent
    | StayedOut
    | Excused
    | Recalled
    | SpendsLocked
    | OrderChanged
    | AbsenceFixed
    | Rolled
    | TollPaid
    | TollRefused
    | TollRefunded
    | CardDealt
    | CardsPlayed
    | TollRaised
    | SituationsSet
    | CardTakenBack
    | SheetPutRight
    | TotalCorrected
    | MarginCorrected
    | Narrated
    | Decided
    | RewardChosen
    | Consented
    | RewardGiven
    | RewardTakenBack
    | FateChanged
)
