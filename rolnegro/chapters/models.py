"""A campaign's chapters, the scenes in each, and who has read their recaps."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.models import Action, Campaign, Membership
from rolnegro.common.keys import Keyed
from rolnegro.scenes.models import Scene

LONGEST_TITLE = 120
MOST_CHAPTERS = 200


class RecapReaders(models.TextChoices):
    PLAYERS = "players", _("Every player, and those who join later")
    TABLE = "table", _("Every player, those who join later, and spectators")
    WITNESSES = "witnesses", _("Only those who can open one of its scenes")


class Chapter(Keyed):
    """Chapters go in the order in which they were begun. They have no numbers, whose gaps would count hidden ones."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="unfiltered_chapters")
    title = models.CharField(max_length=LONGEST_TITLE)
    recap = models.TextField(blank=True)  # Cleaned markup. It is the GM's alone while the chapter is open.
    readers = models.CharField(max_length=16, choices=RecapReaders, default=RecapReaders.WITNESSES)
    closed = models.BooleanField(default=False)
    # Its latest closing. Reopening keeps this, since what that closing did to the sheets still stands.
    closed_by = models.ForeignKey(Action, models.RESTRICT, null=True, related_name="+")

    def __str__(self) -> str:
        return self.title

    @property
    def published_recap(self) -> str:
        return self.recap if self.closed else ""


class ChapterScene(models.Model):
    scene = models.OneToOneField(Scene, models.CASCADE, related_name="in_chapter")
    chapter = models.ForeignKey(Chapter, models.CASCADE, related_name="unfiltered_scenes")

    def __str__(self) -> str:
        return f"{self.scene} in {self.chapter}"


class RecapMark(models.Model):
    """A member has read a recap. Like a post's read mark, it is personal and no action."""

    member = models.ForeignKey(Membership, models.CASCADE, related_name="+", db_index=False)
    chapter = models.ForeignKey(Chapter, models.CASCADE, related_name="marks")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "chapter"], name="recap_read_once")]

    def __str__(self) -> str:
        return f"{self.member} has read {self.chapter}"
