"""The palette from which a campaign takes its one hue. `static/css/looks/accents.css` has the colours."""

from django.db import models
from django.utils.translation import pgettext_lazy


class Accent(models.TextChoices):
    CRIMSON = "crimson", pgettext_lazy("colour", "Crimson")
    AMBER = "amber", pgettext_lazy("colour", "Amber")
    BOTTLE = "bottle", pgettext_lazy("colour", "Bottle green")
    PETROL = "petrol", pgettext_lazy("colour", "Petrol")
    INDIGO = "indigo", pgettext_lazy("colour", "Indigo")
    PLUM = "plum", pgettext_lazy("colour", "Plum")
