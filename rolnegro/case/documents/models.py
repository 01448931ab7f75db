from typing import ClassVar, Self

from django.db import models
from django.utils import timezone

from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.case.models import Entry
from rolnegro.common.keys import Keyed

LONGEST_NAME = 255


class Document(Keyed):
    """An entry's PDF, as it was uploaded. One with no entry is served to nobody, and `sweeping` deletes it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    entry = models.OneToOneField(Entry, models.SET_NULL, null=True, related_name="document")
    uploader = models.ForeignKey(Membership, models.RESTRICT, related_name="+")
    file = models.FileField()
    name = models.CharField(
        max_length=LONGEST_NAME
    )  # On the GM's device. It may tell too much: show only them.
    size = models.PositiveIntegerField(default=0)  # In bytes.
    uploaded_at = models.DateTimeField(default=timezone.now)

    unfiltered: ClassVar[models.Manager[Self]] = models.Manager()

    def __str__(self) -> str:
        return f"document {self.key}"


def document_of(entry: Entry) -> Document | None:
    return getattr(entry, "document", None)
