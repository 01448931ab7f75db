"""Injury and Shock cards, and when one is the final card."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from combat.abilities import DEFAULTS, AbilityClass
from combat.card_rules.consequences import AddTokens, CountAs, Gain, SetAside, SetContinuity, Trade
from combat.card_rules.marks import Age, Lent, Mark, Missed, OddMinutes, Shared, Tally
from combat.card_rules.measures import MISS, Counted
from combat.card_rules.rules import Rule


class Harm(StrEnum):
    INJURY = "injury"
    SHOCK = "shock"

    @property
    def counted(self) -> Counted:
        return Counted.INJURIES if self is Harm.INJURY else Counted.SHOCKS


class Severity(StrEnum):
    MINOR = "minor"
    MAJOR = "major"


@dataclass(frozen=True)
class Card:
    """An Injury or a Shock. `counts_as` is its weight in the final-card count, and `continuity` outlasts the scenario.

    `linked` has a copy of each card that its rules can lead to, so that no later edit of the deck reaches it.
    """

    title: str
    harms: tuple[Harm, ...]
    severity: Severity
    text: str = ""
    rules: tuple[Rule, ...] = ()
    counts_as: int = 1
    continuity: bool = False
    nonlethal: bool = False
    linked: tuple[Card, ...] = ()

    @property
    def leads_to(self) -> tuple[str, ...]:
        """The titles that its rules deal, once for each line that does."""
        all_of = (line.consequence for rule in self.rules for line in rule.lines)
        return tuple(one.title for one in all_of if isinstance(one, Trade | Gain))

    @property
    def counts_its_miss(self) -> bool:
        return any(MISS in rule.measures for rule in self.rules)

    def linked_to(self, deck: Mapping[str, Card]) -> Card:
        """A copy that is ready to deal, carrying each card that it can lead to. `deck` goes by title."""
        found: dict[str, Card] = {}
        titles = list(self.leads_to)
        while titles:
            if (title := titles.pop(0)) not in found:
                found[title] = replace(deck[title], linked=())
                titles += found[title].leads_to
        return replace(self, linked=tuple(found.values()))

    def next_card(self, title: str) -> Card:
        deck = {card.title: card for card in self.linked}
        return deck[title].linked_to(deck)


@dataclass(frozen=True)
class HeldCard:
    """One copy of a card in one hand. The key tells two copies apart."""

    key: str
    card: Card
    marks: tuple[Mark, ...] = ()

    @property
    def tokens(self) -> int:
        return sum(mark.points for mark in self.marks if isinstance(mark, AddTokens))

    @property
    def has_continuity(self) -> bool:
        return next((mark.on for mark in self.marks if isinstance(mark, SetContinuity)), self.card.continuity)

    @property
    def age(self) -> int:
        return sum(mark.count for mark in self.marks if isinstance(mark, Age))

    @property
    def miss(self) -> int:
        return sum(mark.by for mark in self.marks if isinstance(mark, Missed))

    @property
    def odd_minutes(self) -> int:
        return sum(mark.count for mark in self.marks if isinstance(mark, OddMinutes))

    @property
    def shared_losses(self) -> list[Shared]:
        return [mark for mark in self.marks if isinstance(mark, Shared)]

    @property
    def is_aside(self) -> bool:
        return SetAside() in self.marks

    @property
    def is_lent(self) -> bool:
        return Lent() in self.marks

    @property
    def counts(self) -> bool:
        """Whether it is one of its holder's cards, for the limits and for other cards' rules."""
        return not (self.is_aside or self.is_lent)

    def heeds(self, rule: Rule) -> bool:
        """A card that is set aside heeds only the rules that can bring it back."""
        return not self.is_aside or rule.brings_back

    def weight(self, harm: Harm) -> int:
        """How many Injuries, or Shocks, it counts as now."""
        if not self.counts:
            return 0
        changed = (one.weight for one in self.marks if isinstance(one, CountAs) and one.among is harm.counted)
        return next(changed, self.card.counts_as if harm in self.card.harms else 0)

    def tally(self, rule: int) -> int:
        return sum(mark.count for mark in self.marks if isinstance(mark, Tally) and mark.rule == rule)


@dataclass(frozen=True)
class Limits:
    """The count at which an Injury kills, and a Shock takes its holder out of play."""

    injury: int = 3
    shock: int = 3

    def of(self, harm: Harm) -> int:
        return self.injury if harm is Harm.INJURY else self.shock


@dataclass(frozen=True)
class HouseRules:
    """What cards need to know of a campaign: its limits, and the class of each ability."""

    limits: Limits = field(default_factory=Limits)
    classes: Mapping[str, AbilityClass] = field(default_factory=DEFAULTS.copy)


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
    """The weight of a hand's Injuries, or of its Shocks. A card that is both is in both counts."""
    return sum(held.weight(harm) for held in hand)


def room_for(harm: Harm, hand: Iterable[HeldCard], limits: Limits) -> int:
    """How many more ordinary cards the hand can take before the final one."""
    return max(0, limits.of(harm) - 1 - count(hand, harm))


def final_harms(held: HeldCard, hand: tuple[HeldCard, ...], limits: Limits) -> tuple[Harm, ...]:
    """The counts that this card would leave at or above their limit, were it added to the hand.

    A Nonlethal card counts, but is never the final one.
    """
    if held.card.nonlethal:
        return ()
    return tuple(harm for harm in Harm if held.weight(harm) and count((*hand, held), harm) >= limits.of(harm))
