"""The record of each time that the GM moved the story on."""

from django.db import models

from combat.hands.occasions import Occasion
from rolnegro.campaigns.models import Action, Campaign
from rolnegro.common.keys import Keyed
from rolnegro.common.stored_json import Format
from rolnegro.scenes.models import Post
from rolnegro.systems.gumshoe.moving_on.notices import Underwent

OCCASION = Format[Occasion](Occasion)
UNDERGONE = Format[tuple[Underwent, ...]](tuple[Underwent, ...])


class Milestone(Keyed):
    """A time that the GM moved the story on, and what it did to each character. It is for GMs alone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="milestones")
    action = models.ForeignKey(Action, models.RESTRICT, related_name="+")
    post = models.ForeignKey(Post, models.RESTRICT, null=True, related_name="+")
    stored_occasion = models.JSONField()
    stored_undergone = models.JSONField()
    # Undone faces that will come up again, by purpose. Only those of a campaign's latest milestone count.
    kept_faces = models.JSONField(default=dict)

    undone_by = models.ForeignKey(Action, models.RESTRICT, null=True, related_name="+")
    undo_reason = models.CharField(max_length=500, blank=True)
    corrected = models.BooleanField(default=False)
    new_dice = models.BooleanField(default=False)

    class Meta:
        app_label = "scenes"  # Its table and its migrations are there.

    def __str__(self) -> str:
        return f"milestone {self.key}"

    @property
    def occasion(self) -> Occasion:
        return OCCASION.load(self.stored_occasion)

    @property
    def undergone(self) -> tuple[Underwent, ...]:
        return UNDERGONE.load(self.stored_undergone)

    @property
    def untouched(self) -> list[str]:
        return [one.name for one in self.undergone if not one.outcome]
