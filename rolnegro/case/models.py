"""The entries of a case, their parts and links, and which character learned which part.

Pages get these rows from `queries`. Whatever gives them with no reader is named `unfiltered`.
"""

from typing import ClassVar, Self

from django.db import models
from django.urls import reverse
from django.utils.formats import date_format, time_format
from django.utils.translation import pgettext_lazy

from rolnegro.campaigns.models import Action, Campaign, Membership
from rolnegro.characters.models import Character
from rolnegro.common.folding import folded
from rolnegro.common.keys import Keyed
from rolnegro.common.richtext.plain import to_text
from rolnegro.scenes.models import Post

LONGEST_TITLE = 120
LONGEST_WHEN = 80
LONGEST_LABEL = 80
MOST_PARTS = 20
MOST_LINKS = 100
MOST_ENTRIES = 5000


class Kind(models.TextChoices):
    CLUE = "clue", pgettext_lazy("case", "Clue")
    PERSON = "person", pgettext_lazy("case", "Person")
    PLACE = "place", pgettext_lazy("case", "Place")
    DOCUMENT = "document", pgettext_lazy("case", "Document")
    EVENT = "event", pgettext_lazy("case", "Event")


class Entry(Keyed):
    """One thing in the case. Whoever knows a part of it knows its kind, its name, its portrait and its date."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="unfiltered_entries")
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.CLUE)
    title = models.CharField(max_length=LONGEST_TITLE)  # Show `name`, which follows a person's character.
    character = models.OneToOneField(Character, models.SET_NULL, null=True, related_name="+")

    # An event's date in the story: in any words, and as a day and an hour to sort by. Each may be missing.
    when = models.CharField(max_length=LONGEST_WHEN, blank=True)
    day = models.DateField(null=True)
    hour = models.TimeField(null=True)

    # For the GM alone.
    gm_notes = models.TextField(blank=True)  # Cleaned markup.
    gm_words = models.TextField(blank=True)  # The same, folded for search.
    is_core = models.BooleanField(default=False)

    unfiltered: ClassVar[models.Manager[Self]] = models.Manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("case_entry", args=[self.campaign.key, self.key])

    @property
    def name(self) -> str:
        return self.character.name if self.character else self.title

    @property
    def date(self) -> str:
        """An event's date as it is shown: the GM's words, or else its day and hour."""
        day = date_format(self.day) if self.day else ""
        hour = time_format(self.hour) if self.hour else ""
        return self.when or ", ".join(filter(None, (day, hour)))

    def fold(self) -> None:
        self.gm_words = folded(to_text(self.gm_notes))


class Part(Keyed):
    """A piece of an entry's text. Every entry has a first, which may be empty. The rest are more to reveal."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="unfiltered_parts")
    position = models.PositiveSmallIntegerField()  # From 0. It counts unknown parts: show it only to a GM.
    body = models.TextField(blank=True)  # Cleaned markup.
    words = models.TextField(blank=True)  # The same, folded for search.

    unfiltered: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        ordering = ("position",)

    def __str__(self) -> str:
        return f"part {self.key}"

    def fold(self) -> None:
        self.words = folded(to_text(self.body))


class Link(Keyed):
    """The GM connects two entries, either way round. Whoever knows both knows this, unless it is `gm_only`."""

    source = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    target = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    label = models.CharField(max_length=LONGEST_LABEL, blank=True)
    gm_only = models.BooleanField(default=False)

    unfiltered: ClassVar[models.Manager[Self]] = models.Manager()

    def __str__(self) -> str:
        return f"link {self.key}"


class Delivery(Keyed):
    """Parts of an entry, as a card in a post. Whoever reads the post sees the card, with the parts' present text."""

    post = models.OneToOneField(Post, models.CASCADE, related_name="delivery")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="unfiltered_deliveries")
    parts = models.ManyToManyField(Part, related_name="unfiltered_deliveries")
    # Who passed it on. With nobody, it came from the GM.
    sharer = models.ForeignKey(Character, models.RESTRICT, null=True, related_name="+")
    # The action that changed a sheet to pay for it, and that is refunded if it is withdrawn.
    paid_by = models.ForeignKey(Action, models.RESTRICT, null=True, related_name="+")

    unfiltered: ClassVar[models.Manager[Self]] = models.Manager()

    def __str__(self) -> str:
        return f"delivery {self.key}"


class Knowledge(models.Model):
    """A character learned a part. The delivery says when, in which post and from whom."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+", db_index=False)
    part = models.ForeignKey(Part, models.CASCADE, related_name="unfiltered_knowledge")
    delivery = models.ForeignKey(Delivery, models.CASCADE, related_name="unfiltered_knowledge")

    unfiltered: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "part", "delivery"], name="learned_once_a_delivery")
        ]

    def __str__(self) -> str:
        return f"{self.character} knows {self.part}"


class Opened(models.Model):
    """A member has opened an entry since this delivery of it, which is therefore no longer new to them."""

    member = models.ForeignKey(Membership, models.CASCADE, related_name="+", db_index=False)
    delivery = models.ForeignKey(Delivery, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "delivery"], name="opened_once")]

    def __str__(self) -> str:
        return f"{self.delivery} opened by {self.member}"
