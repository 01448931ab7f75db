"""Where and how an entry is found."""

from typing import ClassVar, Self

from django.db import models

from rolnegro.case.models import Entry, Part
from rolnegro.characters.models import NAMES, no_names
from rolnegro.scenes.models import Scene


class Lead(models.Model):
    """How characters come by an entry's first part. It is for the GM alone."""

    entry = models.OneToOneField(Entry, models.CASCADE, related_name="unfiltered_lead")
    # With none it is found anywhere, so the lead must not outlive its scene.
    scene = models.ForeignKey(Scene, models.CASCADE, null=True, related_name="+")
    is_free = models.BooleanField(default=False)  # Whether it is delivered without asking the GM.

    # By using an ability. The `benefit` is a part that must be paid for, which may be offered without asking the GM.
    stored_abilities = models.JSONField(default=no_names)
    benefit = models.ForeignKey(Part, models.SET_NULL, null=True, related_name="+")
    is_offered = models.BooleanField(default=False)

    # By a roll: the rule system's codes for what is rolled, and for the result that it takes.
    trait = models.CharField(max_length=64, blank=True)
    result = models.CharField(max_length=32, blank=True)

    unfiltered: ClassVar[models.Manager[Self]] = models.Manager()

    def __str__(self) -> str:
        return f"lead to {self.entry}"

    @property
    def abilities(self) -> tuple[str, ...]:
        return NAMES.load(self.stored_abilities)
