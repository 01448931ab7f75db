"""A campaign's languages, and which characters know them."""

from django.db import models

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.common.keys import Keyed

LONGEST_NAME = 40
MOST_LANGUAGES = 40


class Language(Keyed):
    """The whole table may know its name. One that is `removed` is no longer offered, but still names old passages."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="languages")
    name = models.CharField(max_length=LONGEST_NAME)
    removed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


class Fluency(models.Model):
    """A character knows a language. That is as secret as their sheet."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+", db_index=False)
    language = models.ForeignKey(Language, models.CASCADE, related_name="unfiltered_fluencies")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "language"], name="known_once")]

    def __str__(self) -> str:
        return f"{self.character} knows {self.language}"
