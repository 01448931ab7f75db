"""How a gunfight is drawn, worded and directed."""

from django.utils.translation import gettext_lazy as _

from rolnegro.encounters.presenters import Presenter
from rolnegro.systems.sombra.gunfights.death_risks import round_warnings
from rolnegro.systems.sombra.gunfights.forms.directions import DIRECTIONS
from rolnegro.systems.sombra.gunfights.wording.events import word_event

PRESENTER = Presenter(
    label=_("Gunfight"),
    folder="systems/sombra/gunfights",
    word_event=word_event,
    directions=DIRECTIONS,
    help_topic="gunfights",
    closing_warnings=round_warnings,
    costs=_("Wounds taken and rounds fired"),
)
