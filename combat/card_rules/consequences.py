"""The things that a card can do to its holder."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from combat.abilities import AbilityClass
from combat.card_rules.measures import ANY_CARD, Counted, Measure

PUSHES = "pushes"
"""Stands where an ability's code would, for Pushes."""


@dataclass(frozen=True)
class Scope:
    """Some abilities, by class or by code. With none of either it is all of them."""

    classes: tuple[AbilityClass, ...] = ()
    abilities: tuple[str, ...] = ()

    @property
    def is_everything(self) -> bool:
        return not (self.classes or self.abilities)

    def covers(self, ability: str, classes: Mapping[str, AbilityClass]) -> bool:
        return self.is_everything or ability in self.abilities or classes.get(ability) in self.classes


EVERYTHING = Scope()


class Extent(StrEnum):
    FIXED = "fixed"
    DIE = "die"
    ALL = "all"


class Ban(StrEnum):
    TESTS = "tests"
    SPENDS = "spends"
    REFILLS = "refills"
    PUSHES = "pushes"
    ADVANCEMENT = "advancement"


class Sway(StrEnum):
    """How a modifier bears on a test: it adds to the result, forces a miss by its value, or widens a miss by it."""

    ADD = "add"
    FAIL = "fail"
    WORSEN = "worsen"


@dataclass(frozen=True)
class Shed:
    """The card is discarded."""

    code: ClassVar[str] = "shed"


@dataclass(frozen=True)
class Modify:
    """A modifier to tests. One with a `situation` counts only when the table says that the situation holds."""

    code: ClassVar[str] = "modify"
    value: int
    scope: Scope = EVERYTHING
    next_only: bool = False
    situation: str = ""
    sway: Sway = Sway.ADD


@dataclass(frozen=True)
class Trade:
    """The card is discarded, and the one with this title is dealt: its next stage."""

    code: ClassVar[str] = "trade"
    title: str


@dataclass(frozen=True)
class Gain:
    """The card with this title is dealt as well. One that is `lent` to another character goes when this one does."""

    code: ClassVar[str] = "gain"
    title: str
    lent: bool = False


@dataclass(frozen=True)
class Lose:
    """The holder loses from a `pool`: an ability's code, or `PUSHES`. `points` counts only if the extent is fixed."""

    code: ClassVar[str] = "lose"
    pool: str
    points: int = 1
    extent: Extent = Extent.FIXED


@dataclass(frozen=True)
class Regain:
    """The holder regains points, up to the rating. All of one's Pushes are those that a scenario starts with."""

    code: ClassVar[str] = "regain"
    pool: str
    points: int = 1
    extent: Extent = Extent.FIXED


@dataclass(frozen=True)
class Forbid:
    """The holder may not do something with the abilities in `scope`. A ban on Pushes has `kinds` instead."""

    code: ClassVar[str] = "forbid"
    ban: Ban
    scope: Scope = EVERYTHING
    kinds: str = ""


@dataclass(frozen=True)
class ForbidDiscards:
    """No rule discards the holder's other `cards`. They can still be traded."""

    code: ClassVar[str] = "forbid_discards"
    cards: Measure = ANY_CARD


@dataclass(frozen=True)
class Leave:
    """The holder dies, or else leaves play."""

    code: ClassVar[str] = "leave"
    dies: bool


@dataclass(frozen=True)
class SetContinuity:
    code: ClassVar[str] = "continuity"
    on: bool


@dataclass(frozen=True)
class RaiseToll:
    code: ClassVar[str] = "raise_toll"
    by: int = 1
    situation: str = ""


@dataclass(frozen=True)
class Hinder:
    """An ally's test of this ability is harder, for any of the holder's cards."""

    code: ClassVar[str] = "hinder"
    ability: str
    points: int = 1


@dataclass(frozen=True)
class CountAs:
    """From now on the card has this `weight` `among` the holder's Injuries, or Shocks. With 0 it is not one."""

    code: ClassVar[str] = "count_as"
    among: Counted
    weight: int = 1


@dataclass(frozen=True)
class Narrate:
    """Something happens in the story. It is told, and changes nothing on the sheet."""

    code: ClassVar[str] = "narrate"
    text: str


@dataclass(frozen=True)
class LoseShared:
    """The holder loses points, or a d6 of them, and chooses from which pools in `scope`."""

    code: ClassVar[str] = "lose_shared"
    points: int = 1
    scope: Scope = EVERYTHING
    extent: Extent = Extent.FIXED


@dataclass(frozen=True)
class LoseEach:
    """The holder loses from every pool in `scope`."""

    code: ClassVar[str] = "lose_each"
    points: int = 1
    scope: Scope = EVERYTHING


@dataclass(frozen=True)
class LoseTested:
    """The holder loses from the ability whose test set the rule off."""

    code: ClassVar[str] = "lose_tested"
    points: int = 1


@dataclass(frozen=True)
class ShedOther:
    """One of the holder's other `cards` is discarded: the one that they picked, or else a Major one first."""

    code: ClassVar[str] = "shed_other"
    cards: Measure = ANY_CARD


@dataclass(frozen=True)
class Recall:
    """The card whose discarding set the rule off returns to the hand."""

    code: ClassVar[str] = "recall"


@dataclass(frozen=True)
class AddTokens:
    """Tokens are a card's memory. They do nothing but be counted by its other lines."""

    code: ClassVar[str] = "add_tokens"
    points: int = 1


@dataclass(frozen=True)
class RemoveTokens:
    code: ClassVar[str] = "remove_tokens"
    points: int = 1


@dataclass(frozen=True)
class ClearTokens:
    code: ClassVar[str] = "clear_tokens"


@dataclass(frozen=True)
class CallTest:
    """The holder owes each of this card's tests that waits to be called for."""

    code: ClassVar[str] = "call_test"


@dataclass(frozen=True)
class RenewTries:
    """Whoever has had their one try at this card's tests and payments may try again."""

    code: ClassVar[str] = "renew_tries"


@dataclass(frozen=True)
class SetAside:
    """The card is as good as discarded, but can come back, which it does when this is not `on`."""

    code: ClassVar[str] = "set_aside"
    on: bool = True


@dataclass(frozen=True)
class RefillOne:
    """One pool in `scope` is refilled: the one that the holder picked, or else the one that gains most."""

    code: ClassVar[str] = "refill_one"
    scope: Scope = EVERYTHING


@dataclass(frozen=True)
class CutRefills:
    """Whenever the holder regains points of a pool in `scope`, they regain this many fewer."""

    code: ClassVar[str] = "cut_refills"
    points: int = 1
    scope: Scope = EVERYTHING


Consequence = (
    Shed
    | Modify
    | Trade
    | Gain
    | Lose
    | Regain
    | Forbid
    | ForbidDiscards
    | Leave
    | SetContinuity
    | RaiseToll
    | LoseEach
    | LoseTested
    | ShedOther
    | Recall
    | AddTokens
    | RemoveTokens
    | ClearTokens
    | CallTest
    | RenewTries
    | Hinder
    | CountAs
    | Narrate
    | LoseShared
    | SetAside
    | RefillOne
    | CutRefills
)

Rollable = Lose | Regain | LoseShared
"""These have an extent, which can be a d6."""

Numbered = (
    Modify | RaiseToll | Hinder | CutRefills | Rollable | LoseEach | LoseTested | AddTokens | RemoveTokens
)
"""These have a number, which can grow with a measure."""

OnAnyone = Lose | Regain | LoseEach | Gain | ShedOther | Narrate
"""These need no card to remember them, so they can happen to someone who does not hold it."""

OnPools = Rollable | LoseEach | LoseTested | RefillOne
"""These only move points."""

Perilous = Leave | Gain | Trade | CountAs | SetAside
"""These can take the holder out of play."""

OnItself = SetContinuity | AddTokens | RemoveTokens | ClearTokens | CallTest | RenewTries
"""These change only what the card itself remembers."""

Lasting = Modify | Forbid | ForbidDiscards | RaiseToll | Hinder | CutRefills
"""These hold from when they happen until the card goes. The rest happen and are over."""
