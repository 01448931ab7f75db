from django.db import models
from django.utils import timezone

from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.common.keys import Keyed


class Image(Keyed):
    """A picture, resized and without its metadata. It is served to whoever may see something that shows it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="images")
    uploader = models.ForeignKey(Membership, models.RESTRICT, related_name="+")
    file = models.FileField()
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    size = models.PositiveIntegerField(default=0)  # In bytes, or 0 until it has been measured.
    uploaded_at = models.DateTimeField(default=timezone.now)
    unshown_since = models.DateTimeField(null=True, default=None)  # When a sweep found that nothing shows it.

    def __str__(self) -> str:
        return f"image {self.key}"
