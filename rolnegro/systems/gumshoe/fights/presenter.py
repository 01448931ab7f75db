"""How a group fight is drawn, worded and directed."""

from django.utils.translation import gettext_lazy as _

from rolnegro.encounters.presenters import Presenter
from rolnegro.systems.gumshoe.fights.death_risks import of_ending, of_fight
from rolnegro.systems.gumshoe.fights.forms.directions import DIRECTIONS
from rolnegro.systems.gumshoe.fights.wording.events import word_event

PRESENTER = Presenter(
    label=_("Fight"),
    folder="systems/gumshoe/fights",
    word_event=word_event,
    directions=DIRECTIONS,
    help_topic="fights",
    closing_warnings=of_fight,
    ending_warnings=of_ending,
    costs=_("Points spent and cards dealt"),
)
