"""When a card's rule acts."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from combat.abilities import AbilityClass
from combat.card_rules.consequences import EVERYTHING, Scope
from combat.card_rules.measures import ANY_CARD, Measure


class Moment(StrEnum):
    """A point in the story at which a rule can act. Each core clue starts a new interval."""

    RECEIPT = "receipt"
    INTERVAL = "interval"
    CHAPTER = "chapter"
    SCENARIO = "scenario"


class RequiredResult(StrEnum):
    ANY = "any"
    SUCCESS = "success"
    FAILURE = "failure"


@dataclass(frozen=True)
class At:
    """When the card is dealt, an interval passes, or a chapter or the scenario ends."""

    code: ClassVar[str] = "at"
    moment: Moment


RECEIPT = At(Moment.RECEIPT)


@dataclass(frozen=True)
class TimePasses:
    """Each time that this many hours of the story have gone by."""

    code: ClassVar[str] = "time"
    hours: int


@dataclass(frozen=True)
class MinutesPass:
    code: ClassVar[str] = "minutes"
    minutes: int


@dataclass(frozen=True)
class NextScenario:
    """When a card has outlasted a scenario, once pools and Pushes have been reset."""

    code: ClassVar[str] = "next_scenario"


@dataclass(frozen=True)
class Chooses:
    """The holder takes this `option`, for nothing, at will or `once` an interval."""

    code: ClassVar[str] = "chooses"
    option: str
    once: bool = False


@dataclass(frozen=True)
class Story:
    """Something that happens in the story, which the GM confirms."""

    code: ClassVar[str] = "story"
    event: str


@dataclass(frozen=True)
class Exposes:
    """Something that the GM confirms for other characters. The rule acts on each of them, and not on the holder."""

    code: ClassVar[str] = "exposes"
    event: str


@dataclass(frozen=True)
class WatchedTest:
    """A test that sets a rule off, a fight's included. It must be made, or missed, `by` this much or more."""

    scope: Scope = EVERYTHING
    result: RequiredResult = RequiredResult.ANY
    by: int = 0

    def matches(self, ability: str, margin: int, classes: Mapping[str, AbilityClass]) -> bool:
        result = RequiredResult.SUCCESS if margin >= 0 else RequiredResult.FAILURE
        is_met = self.result in (RequiredResult.ANY, result) and abs(margin) >= self.by
        return is_met and self.scope.covers(ability, classes)


@dataclass(frozen=True)
class OwnTest(WatchedTest):
    """After one of the holder's tests. One that acts `before` the test knows no result."""

    code: ClassVar[str] = "own_test"
    before: bool = False


@dataclass(frozen=True)
class OthersTest(WatchedTest):
    """After a test by another character in the holder's scene, or fight."""

    code: ClassVar[str] = "others_test"


@dataclass(frozen=True)
class SpendsPush:
    """After the holder spends a Push of these `kinds`, on the story or on a card."""

    code: ClassVar[str] = "spends_push"
    kinds: str = ""


@dataclass(frozen=True)
class OthersPush:
    """After another character in the holder's scene openly spends a Push of these `kinds`."""

    code: ClassVar[str] = "others_push"
    kinds: str = ""


@dataclass(frozen=True)
class OtherCard:
    """After the holder takes one of these `cards`, or else discards one. A trade is neither."""

    code: ClassVar[str] = "other_card"
    taken: bool
    cards: Measure = ANY_CARD


@dataclass(frozen=True)
class Pays:
    """The holder chooses to pay, at will or `once` an interval.

    `pool` is an ability's code, or `PUSHES`, and then the payer must have one of the `kinds`.
    """

    code: ClassVar[str] = "pays"
    pool: str
    points: int = 1
    once: bool = False
    kinds: str = ""


@dataclass(frozen=True)
class AllyPays:
    code: ClassVar[str] = "ally_pays"
    pool: str
    points: int = 1
    once: bool = False
    kinds: str = ""


@dataclass(frozen=True)
class OffersTest:
    """A test that the holder may try, once an interval. With a `pool`, each try costs its `points`."""

    code: ClassVar[str] = "offers_test"
    ability: str
    difficulty: int = 4
    pool: str | None = None
    points: int = 1


@dataclass(frozen=True)
class AllyTest:
    """A test that each other character may try, once an interval."""

    code: ClassVar[str] = "ally_test"
    ability: str
    difficulty: int = 4
    pool: str | None = None
    points: int = 1


@dataclass(frozen=True)
class DemandsTest:
    """A test that is owed from this moment, or with none whenever another rule of its card calls for it.

    None is demanded as a scenario ends: there is no later to roll in.
    """

    code: ClassVar[str] = "demands_test"
    ability: str
    difficulty: int = 4
    moment: Moment | None = Moment.INTERVAL


Trigger = (
    At
    | TimePasses
    | MinutesPass
    | NextScenario
    | Chooses
    | Story
    | Exposes
    | OwnTest
    | OthersTest
    | SpendsPush
    | OthersPush
    | OtherCard
    | Pays
    | AllyPays
    | OffersTest
    | AllyTest
    | DemandsTest
)

Test = OffersTest | AllyTest | DemandsTest
"""The triggers that can fail."""

Payment = Pays | AllyPays

Chosen = Pays | AllyPays | OffersTest | AllyTest
"""The triggers that somebody takes up, and that can have a price."""

Offered = Chosen | Chooses
"""The triggers that have a button."""
