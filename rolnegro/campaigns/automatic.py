"""Play that goes on with nobody at the keyboard."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class Automatic(models.TextChoices):
    """Why the site took an action by itself. `ORDERS` go on after a missed deadline, until the player is back."""

    NO = "", ""
    PLAN = "plan", _("As planned")
    DEADLINE = "deadline", _("Automatic: the deadline passed")
    ORDERS = "orders", _("Automatic: the player has yet to come back")
    AWAY = "away", _("Automatic: the player is away")
    ADVANCE = "advance", _("Automatic: nothing was owed")


class OnSilence(models.TextChoices):
    """What a deadline does to a character who has no standing orders."""

    EXCUSE = "excuse", _("Excuse them")
    PLAY_SAFE = "play_safe", _("Play it safe for them")
    WAIT = "wait", _("Wait for the GM")
