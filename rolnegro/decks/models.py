"""A campaign's cards, and the foes and hazards that deal them."""

from collections.abc import Iterable
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

import combat.cards
import combat.foes
from combat.ability_tests import AbilityTest
from combat.card_rules.rules import Rule
from combat.cards import Harm, Severity, Stakes
from combat.sheets import Named
from rolnegro.campaigns.models import Campaign
from rolnegro.common.keys import Keyed
from rolnegro.common.stored_json import Format

MAX_NAME_LENGTH = 80
MODIFIERS = Format[tuple[Named, ...]](tuple[Named, ...])
RULES = Format[tuple[Rule, ...]](tuple[Rule, ...])


def no_rules() -> dict[str, Any]:
    return RULES.dump(())


def no_modifiers() -> dict[str, Any]:
    return MODIFIERS.dump(())


class CardKind(models.TextChoices):
    INJURY = "injury", _("Injury")
    SHOCK = "shock", _("Shock")
    BOTH = "both", _("Injury and Shock")

    @property
    def harms(self) -> tuple[Harm, ...]:
        return tuple(Harm) if self is CardKind.BOTH else (Harm(self.value),)


class CardCode(models.TextChoices):
    """The cards that the rules call for by name, whatever the GM has renamed them to."""

    KILLING_MINOR = "killing_minor"
    KILLING_MAJOR = "killing_major"


class Card(Keyed):
    """An entry in a campaign's catalogue. What is dealt is a copy, so editing this changes no hand.

    Rules name other cards by title, so no two cards of a campaign share one.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="cards")
    code = models.CharField(max_length=32, choices=CardCode, blank=True)
    title = models.CharField(max_length=MAX_NAME_LENGTH)
    text = models.TextField(blank=True)
    kind = models.CharField(max_length=8, choices=CardKind)
    severity = models.CharField(max_length=8)
    stored_rules = models.JSONField(default=no_rules)
    counts_as = models.PositiveSmallIntegerField(default=1)
    continuity = models.BooleanField(default=False)
    nonlethal = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "code"], condition=~models.Q(code=""), name="one_card_for_each_code"
            )
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def harms(self) -> tuple[Harm, ...]:
        return CardKind(self.kind).harms

    @property
    def rules(self) -> tuple[Rule, ...]:
        return RULES.load(self.stored_rules)

    def as_rule(self) -> combat.cards.Card:
        """The card as the rules' value, to show or to check. It lacks the cards that it leads to."""
        return combat.cards.Card(
            self.title,
            self.harms,
            Severity(self.severity),
            self.text,
            self.rules,
            self.counts_as,
            self.continuity,
            self.nonlethal,
        )

    def to_deal(self, deck: Iterable["Card"] = ()) -> combat.cards.Card:
        """The card as the rules' value, with the cards that it leads to. Give the whole `deck` if it is at hand."""
        card = self.as_rule()
        if not card.leads_to:
            return card
        return card.linked_to(_ByTitle(deck or Card.objects.filter(campaign=self.campaign_id)))


class _ByTitle(dict[str, combat.cards.Card]):
    """Cards as the rules' values. Only those that are looked up are parsed."""

    def __init__(self, deck: Iterable[Card]) -> None:
        self._rows = {card.title: card for card in deck}

    def __missing__(self, title: str) -> combat.cards.Card:
        return self._rows[title].as_rule()


def stakes_of(cards: Iterable[Card], deck: Iterable[Card] = ()) -> Stakes:
    """Each card in the slot of its severity, the Injury before the Shock."""
    rules = sorted((card.to_deal(deck) for card in cards), key=lambda card: card.harms)
    return Stakes(
        minor=tuple(card for card in rules if card.severity is Severity.MINOR),
        major=tuple(card for card in rules if card.severity is Severity.MAJOR),
    )


class Foe(Keyed):
    """An entry in a campaign's bestiary. A fight copies it, so editing this changes no fight."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="foes")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    description = models.TextField(blank=True)
    numbers = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)  # How many they are: narration only.
    escape = models.PositiveSmallIntegerField()
    other = models.PositiveSmallIntegerField()
    kill = models.PositiveSmallIntegerField()
    toll = models.PositiveSmallIntegerField()
    cards: "models.ManyToManyField[Card, Stake]" = models.ManyToManyField(
        Card, through="Stake", related_name="foes"
    )
    never_surrenders = models.BooleanField(default=False)
    intelligent = models.BooleanField(default=False)
    stored_modifiers = models.JSONField(default=no_modifiers)

    def __str__(self) -> str:
        return self.name

    @property
    def threat(self) -> combat.foes.Threat:
        return combat.foes.Threat(self.escape, self.other, self.kill, self.toll)

    @property
    def suggested_modifiers(self) -> tuple[Named, ...]:
        return MODIFIERS.load(self.stored_modifiers)

    def as_rule(self) -> combat.foes.Foe:
        stakes = stakes_of(self.cards.all())
        return combat.foes.Foe(self.name, self.threat, stakes, self.never_surrenders, self.intelligent)


class Stake(models.Model):
    """A foe deals this card. The card's severity says in which slot."""

    foe = models.ForeignKey(Foe, models.CASCADE, related_name="+")
    card = models.ForeignKey(Card, models.RESTRICT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["foe", "card"], name="staked_once")]

    def __str__(self) -> str:
        return f"{self.foe} deals {self.card}"


class Hazard(Keyed):
    """A danger that is no foe: one test for each character exposed, with cards for those who miss."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="hazards")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    description = models.TextField(blank=True)
    ability = models.CharField(max_length=32)
    difficulty = models.PositiveSmallIntegerField()
    cards: "models.ManyToManyField[Card, HazardStake]" = models.ManyToManyField(
        Card, through="HazardStake", related_name="hazards"
    )

    def __str__(self) -> str:
        return self.name

    def as_rule(self) -> AbilityTest:
        return AbilityTest(self.ability, self.difficulty, stakes_of(self.cards.all()), unavoidable=True)


class HazardStake(models.Model):
    hazard = models.ForeignKey(Hazard, models.CASCADE, related_name="+")
    card = models.ForeignKey(Card, models.RESTRICT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hazard", "card"], name="risked_once")]

    def __str__(self) -> str:
        return f"{self.hazard} deals {self.card}"
