"""The reasons for a change to a sheet that only this system has."""

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _


class GumshoeCause(TextChoices):
    CARD = "card", _("A card’s rule")
    LOAN = "loan", _("Another character’s card")
    PUSH = "push", _("Push spent")
    INTERVAL = "interval", _("New interval")
    CHAPTER = "chapter", _("End of the chapter")
    SCENARIO = "scenario", _("End of the scenario")
    REFILL = "refill", _("Pools refilled")
    STORY = "story", _("Something happens in the story")
    TIME = "time", _("Time passes")
