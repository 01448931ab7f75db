from typing import ClassVar, Self

from django.db import models
from django.utils import timezone

from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.common.keys import Keyed

WHOLE_AS, SMALL_AS = "maps/{key}.png", "maps/{key}-small.png"


class MapPicture(Keyed):
    """A map's picture, with all that is under the fog. Its files are never served: `serving` cuts them first."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    uploader = models.ForeignKey(Membership, models.RESTRICT, related_name="+")
    file = models.FileField()
    small_file = models.FileField()
    size = models.PositiveIntegerField(default=0)  # Of both files, in bytes.
    uploaded_at = models.DateTimeField(default=timezone.now)

    unfiltered: ClassVar[models.Manager[Self]] = models.Manager()

    def __str__(self) -> str:
        return f"map picture {self.key}"
