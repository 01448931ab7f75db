"""Injury and Shock cards, and when one is the final card."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Harm(StrEnum):
    INJURY = "injury"
    SHOCK = "shock"


class Severity(StrEnum):
    MINOR = "minor"
    MAJOR = "major"


@dataclass(frozen=True)
class Card:
    """`modifier` is added to its holder's rolls; `counts_as` is its weight in the final-card count."""

    title: str
    harms: tuple[Harm, ...]
    severity: Severity
    text: str = ""
    modifier: int = 0
    counts_as: int = 1


@dataclass(frozen=True)
class HeldCard:
    """One copy of a card in one hand. The key tells two copies apart."""

    key: str
    card: Card


@dataclass(frozen=True)
class Limits:
    """The count at which an Injury kills, and a Shock takes its holder out of play."""

    injury: int = 3
    shock: int = 3

    def of(self, harm: Harm) -> int:
        return self.injury if harm is Harm.INJURY else self.shock


@dataclass(frozen=True)
class Stakes:
    """The cards that a foe or a test deals. Each slot holds an Injury, a Shock or one of each."""

    minor: tuple[Card, ...] = ()
    major: tuple[Card, ...] = ()

    def of(self, severity: Severity | None) -> tuple[Card, ...]:
        if severity is None:
            return ()
        return self.minor if severity is Severity.MINOR else self.major


def severity_of(margin: int) -> Severity | None:
    """A miss by 1 deals the Minor card, and a miss by more the Major."""
    if margin >= 0:
        return None
    return Severity.MINOR if margin == -1 else Severity.MAJOR


def count(hand: Iterable[HeldCard], harm: Harm) -> int:
    """Injuries and Shocks are counted apart; a card that is both is in both counts."""
    return sum(held.card.counts_as for held in hand if harm in held.card.harms)


def final_harms(card: Card, hand: tuple[HeldCard, ...], limits: Limits) -> tuple[Harm, ...]:
    """The counts that this card would leave at or above their limit, were it added to the hand."""
    return tuple(harm for harm in card.harms if count(hand, harm) + card.counts_as >= limits.of(harm))
