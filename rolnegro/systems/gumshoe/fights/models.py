from django.db import models

from rolnegro.campaigns.models import Membership
from rolnegro.characters.models import Character
from rolnegro.encounters.models import Encounter


class Plan(models.Model):
    """Answers given ahead of time. Each is sent in its author's name when its prompt opens."""

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="plans")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    author = models.ForeignKey(Membership, models.RESTRICT, related_name="+")
    stored = models.JSONField()

    class Meta:
        app_label = "waiting"  # Its table and migrations are in `pace`.
        constraints = [models.UniqueConstraint(fields=["encounter", "character"], name="one_plan_each")]

    def __str__(self) -> str:
        return f"plan of {self.character}"
