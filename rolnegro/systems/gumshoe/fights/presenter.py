"""How a group fight is drawn, worded and directed."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from combat.fight.state import Phase
from combat.fight.view import FightView
from combat.sheets import Fate
from rolnegro.encounters.presenters import Presenter
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.systems.gumshoe.death_warnings import word_dangers, word_the_dying
from rolnegro.systems.gumshoe.fights.forms.directions import DIRECTIONS
from rolnegro.systems.gumshoe.fights.wording.events import word_event


def _closing_warnings(encounter_view: EncounterView) -> list[str]:
    fight: FightView = encounter_view.view
    assert fight.gm is not None
    return word_dangers(fight.gm.dangers()) if fight.phase is Phase.TURNS else word_the_dying(fight)


def _ending_warnings(encounter_view: EncounterView) -> list[str]:
    fight: FightView = encounter_view.view
    warning = gettext("%(name)s is at death’s door, and dies if the costs stand.")
    return [warning % {"name": one.name} for one in fight.fighters.values() if one.fate is Fate.DYING]


PRESENTER = Presenter(
    label=_("Fight"),
    folder="systems/gumshoe/fights",
    word_event=word_event,
    directions=DIRECTIONS,
    help_topic="fights",
    closing_warnings=_closing_warnings,
    ending_warnings=_ending_warnings,
    costs=_("Points spent and cards dealt"),
    ending="decided",
)
