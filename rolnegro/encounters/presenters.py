"""How a kind of encounter is drawn, worded and directed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.encounters.forms import Direction
from rolnegro.encounters.reader_view import EncounterView

_COSTS, _END = _("Changes to the sheets"), _("End the fight")


@dataclass(frozen=True)
class Presenter:
    """The pages' side of an `EncounterKind`, which is given one when it is registered."""

    label: StrOrPromise
    folder: str
    """Its templates. It may replace any of those in `encounters/parts`, and needs `tables.html`.

    That one draws where things stand, in the scene, the panel and the log. It gets the kind's `view` as `fight`.
    """
    word_event: Callable[[Any, Campaign], str]
    directions: Mapping[str, type[Direction]] = field(default_factory=dict)
    """The forms for the commands that the GM gives unasked, by the name in their address."""
    help_topic: str = ""
    closing_warnings: Callable[[EncounterView], list[str]] = lambda _view: []
    """Whom closing the phase could take out of play, as sentences."""
    ending_warnings: Callable[[EncounterView], list[str]] = lambda _view: []
    """Whom ending it where it stands could take out of play."""
    costs: StrOrPromise = _COSTS
    """What it does to the sheets, which the GM can give back on ending it."""
    end: StrOrPromise = _END
    """The button that ends it."""
    ending: str = "ended"
    """The code of the event that tells how it came out, which every book has."""
