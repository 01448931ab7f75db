"""The reasons for a change to a sheet that only this system has."""

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _


class SombraCause(TextChoices):
    READYING = "readying", _("Weapons made ready")
    TIME = "time", _("Time passes")
