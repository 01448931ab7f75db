"""How each kind of encounter is drawn, worded and directed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.encounters.answers import EncounterAnswer
from rolnegro.encounters.forms import Direction
from rolnegro.encounters.reader_view import Sight
from rolnegro.systems.gumshoe.fights import answers as group_fight
from rolnegro.systems.gumshoe.fights.death_risks import of_fight
from rolnegro.systems.gumshoe.fights.forms import directions as fights
from rolnegro.systems.gumshoe.fights.kind import GroupFight
from rolnegro.systems.gumshoe.fights.wording import events as fight_events
from rolnegro.systems.sombra.chases import answers as chase
from rolnegro.systems.sombra.chases.death_risks import of_cycle
from rolnegro.systems.sombra.chases.forms import directions as chases
from rolnegro.systems.sombra.chases.kind import ChaseKind
from rolnegro.systems.sombra.chases.wording import events as chase_events
from rolnegro.systems.sombra.gunfights import answers as gunfight
from rolnegro.systems.sombra.gunfights import death_risks
from rolnegro.systems.sombra.gunfights.forms import directions as gunfights
from rolnegro.systems.sombra.gunfights.kind import GunfightKind
from rolnegro.systems.sombra.gunfights.wording import events

_HARM, _END = _("Wounds taken and rounds fired"), _("End the fight")


@dataclass(frozen=True)
class Presenter:
    """`folder` has the kind's templates: board, desk, entry, tables and outcome.

    `costs` names what it does to the sheets, and `end` the command that stops it. `warnings` says whom closing
    a phase could take out of play.
    """

    label: StrOrPromise
    folder: str
    answers: Mapping[str, type[EncounterAnswer]]
    directions: Mapping[str, type[Direction]]
    word_event: Callable[[Any, Campaign], str]
    warnings: Callable[[Sight], list[str]]
    desk_extras: Callable[[Sight], dict[str, Any]] = lambda _sight: {}
    costs: StrOrPromise = _HARM
    end: StrOrPromise = _END


PRESENTERS = {
    GroupFight.code: Presenter(
        _("Fight"),
        "systems/gumshoe/fights",
        group_fight.ANSWERS,
        fights.DIRECTIONS,
        fight_events.word_event,
        of_fight,
        fights.desk_extras,
        costs=_("Points spent and cards dealt"),
    ),
    GunfightKind.code: Presenter(
        _("Gunfight"),
        "systems/sombra/gunfights",
        gunfight.ANSWERS,
        gunfights.DIRECTIONS,
        events.word_event,
        death_risks.of_round,
    ),
    ChaseKind.code: Presenter(
        _("Chase"),
        "systems/sombra/chases",
        chase.ANSWERS,
        chases.DIRECTIONS,
        chase_events.word_event,
        of_cycle,
        end=_("End the chase"),
    ),
}
