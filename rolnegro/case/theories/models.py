"""Notes and theories. Their reach is the group, or else their author's characters. The GM reads both."""

from html import escape

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.case.models import Entry
from rolnegro.characters.models import Addressed, Reach
from rolnegro.common.keys import Keyed
from rolnegro.scenes.word_index.entries import in_order

LONGEST_TITLE = 120
LONGEST_TEXT = 10_000
MOST_LINKS = 20
# For each member, so that reaching a limit says nothing of what others have written.
MOST_NOTES_ON_AN_ENTRY = 20
MOST_THEORIES = 200


class Writing(Keyed, Addressed):
    body = models.TextField(blank=True)  # Cleaned markup.
    in_order = models.TextField(default="")  # Its words, folded for search.

    class Meta:
        abstract = True

    @property
    def is_shared(self) -> bool:
        return self.reach == Reach.EVERYONE

    def fold(self) -> None:
        self.in_order = in_order(self.body)


class Note(Writing):
    """Only those who know its entry read it, but its author keeps it when the entry is deleted or taken back."""

    entry = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="unfiltered_notes")

    def __str__(self) -> str:
        return f"note {self.key}"

    @property
    def heading(self) -> str:
        if self.entry:
            return _("A note on “%(entry)s”") % {"entry": self.entry.name}
        return _("A note without an entry")

    def get_absolute_url(self) -> str:
        if self.entry:
            return f"{self.entry.get_absolute_url()}#note-{self.key}"
        return reverse("theories", args=[self.author.campaign.key], fragment=f"note-{self.key}")


class Theory(Writing):
    """Each of its readers gets its words, and of its entries only those that they know."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="unfiltered_theories")
    title = models.CharField(max_length=LONGEST_TITLE)
    unfiltered_entries = models.ManyToManyField(Entry, related_name="unfiltered_theories")

    def __str__(self) -> str:
        return self.title

    @property
    def heading(self) -> str:
        return _("Theory: %(title)s") % {"title": self.title}

    def get_absolute_url(self) -> str:
        return reverse("theory", args=[self.campaign.key, self.key])

    def fold(self) -> None:
        self.in_order = f"{in_order(escape(self.title))}|{in_order(self.body)}"
