"""How a turn list is drawn, worded and directed."""

from django.utils.translation import gettext_lazy as _

from rolnegro.encounters.presenters import Presenter
from rolnegro.systems.free.turns import directions
from rolnegro.systems.free.turns.entrants import JoinForm
from rolnegro.systems.free.turns.wording import word_event

PRESENTER = Presenter(
    _("Turn list"),
    "systems/free/turns",
    word_event,
    directions={
        "join": JoinForm,
        "conditions": directions.ConditionsForm,
        "reorder": directions.ReorderForm,
        "hide": directions.HideForm,
        "reveal": directions.RevealForm,
        "leave": directions.LeaveForm,
    },
    help_topic="turns",
    end=_("End the encounter"),
)
