"""The GM's awards, and what players ask to spend them on. What either did to a sheet is in the ledger."""

from dataclasses import dataclass

from django.db import models

from rolnegro.advancement.improvements import IMPROVEMENT_KINDS, ImprovementKind
from rolnegro.campaigns.models import Action, Campaign
from rolnegro.chapters.models import Chapter
from rolnegro.characters.models import Character
from rolnegro.common.keys import Keyed
from rolnegro.common.stored_json import Format

MOST_AWARDED = 50
LONGEST_NOTE = 500


@dataclass(frozen=True)
class Item:
    """So many `steps` of an offer, with the value and the cost of a step that the player saw."""

    kind_code: str
    key: str
    now: int
    steps: int
    cost: int

    def __post_init__(self) -> None:
        """Checks what an archive brings."""
        if self.steps < 1 or self.kind_code not in IMPROVEMENT_KINDS:
            raise ValueError("not an improvement")

    @property
    def kind(self) -> ImprovementKind:
        return IMPROVEMENT_KINDS[self.kind_code]

    @property
    def total(self) -> int:
        return self.steps * self.cost


ITEMS = Format[tuple[Item, ...]](tuple[Item, ...])


class Award(Keyed):
    """The same `points` for each of some characters, perhaps for a `chapter`. It is for GMs alone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="awards")
    action = models.ForeignKey(Action, models.RESTRICT, related_name="+")
    chapter = models.ForeignKey(Chapter, models.SET_NULL, null=True, related_name="awards")
    points = models.PositiveSmallIntegerField()
    undone = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"award {self.key}"

    def mark_undone(self) -> None:
        self.undone = True
        self.save(update_fields=["undone"])


class Purchase(Keyed):
    """What a character asks to improve. It never changes, so the GM approves just what they read.

    It is as secret as the sheet. Its points are not spent until it is approved.
    """

    class State(models.TextChoices):
        WAITING = "waiting"
        RETURNED = "returned"
        WITHDRAWN = "withdrawn"
        APPROVED = "approved"
        UNDONE = "undone"

    character = models.ForeignKey(Character, models.CASCADE, related_name="purchases")
    stored_items = models.JSONField()
    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
    note = models.CharField(max_length=LONGEST_NOTE, blank=True)  # Why it was returned.
    action = models.ForeignKey(Action, models.RESTRICT, null=True, related_name="+")  # Its approval.

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["character"], condition=models.Q(state="waiting"), name="one_purchase_waits"
            )
        ]

    def __str__(self) -> str:
        return f"purchase {self.key}"

    def mark_undone(self) -> None:
        self.state = self.State.UNDONE
        self.save(update_fields=["state"])

    @property
    def items(self) -> tuple[Item, ...]:
        return ITEMS.load(self.stored_items)

    @property
    def total(self) -> int:
        return sum(item.total for item in self.items)

    @property
    def is_waiting(self) -> bool:
        return self.state == self.State.WAITING

    @property
    def undone(self) -> bool:
        return self.state == self.State.UNDONE


UNSETTLED = (Purchase.State.WAITING, Purchase.State.RETURNED)
"""A character has at most one purchase in these states."""
