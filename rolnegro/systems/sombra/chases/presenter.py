"""How a chase is drawn, worded and directed."""

from django.utils.translation import gettext_lazy as _

from rolnegro.encounters.presenters import Presenter
from rolnegro.systems.sombra.chases.death_risks import cycle_warnings
from rolnegro.systems.sombra.chases.forms.directions import DIRECTIONS
from rolnegro.systems.sombra.chases.wording.events import word_event

PRESENTER = Presenter(
    label=_("Chase"),
    folder="systems/sombra/chases",
    word_event=word_event,
    directions=DIRECTIONS,
    help_topic="chases",
    closing_warnings=cycle_warnings,
    costs=_("Wounds taken and rounds fired"),
    end=_("End the chase"),
    ending="finished",
)
