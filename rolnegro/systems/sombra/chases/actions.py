"""Starting a chase."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from chases import starting
from chases.state import Car, Settings
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.encounters.actions.opening import check_size, open_encounter
from rolnegro.encounters.kinds import Cast
from rolnegro.encounters.run import Run
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.systems.sombra.catalogue.queries import vehicles
from rolnegro.systems.sombra.chases.kind import ChaseKind
from rolnegro.systems.sombra.fighting.kind import sheets
from rolnegro.systems.sombra.fighting.recruiting import recruits
from rolnegro.systems.sombra.system import require_sombra, sombra_rules


@dataclass(frozen=True)
class Entrant:
    """A vehicle and its crew, by their keys, as the GM enters them. With no `side` it has the default one.

    `quarry` is the place in the list of the entrant that it pursues.
    """

    vehicle: str
    driver: str
    passengers: Sequence[str] = ()
    name: str = ""
    quarry: int | None = None
    gap: int = 0
    side: str = ""


@action("chase.start", gm_only=True)
def start_chase(
    act: Act,
    scene_key: str,
    title: str,
    entrants: Sequence[Entrant],
    settings: Settings,
    words: Words = SILENCE,
) -> str:
    access = access_to_scene(Reader(act.actor), scene_key)
    require_sombra(act.campaign)
    keys = [key for entrant in entrants for key in (entrant.driver, *entrant.passengers)]
    check_size(keys)
    people = recruits(access, keys)
    crews = [
        starting.Crew(
            car, people[entrant.driver], tuple(people[key] for key in entrant.passengers), entrant.side
        )
        for entrant, car in zip(entrants, _cars(act, entrants), strict=True)
    ]
    encounter = open_encounter(act, access, ChaseKind.code, title)
    cast = Cast(act.campaign, encounter, act.campaign.characters.in_bulk(keys, field_name="key"))
    step = starting.start(encounter.key, title, crews, settings, sheets(cast), sombra_rules(act.campaign))
    Run(act, encounter, step.state).apply(step, words)
    return encounter.key


def _cars(act: Act, entrants: Sequence[Entrant]) -> list[Car]:
    """The entrants' vehicles. Two of one name are told apart by their places in the list."""
    catalogue = {row.key: row.as_rule() for row in vehicles(act.actor)}
    if any(entrant.vehicle not in catalogue for entrant in entrants):
        raise Refused(_("One of those vehicles is no longer in the catalogue."))
    keys = {place: new_key() for place in range(len(entrants))}
    names = [entrant.name or catalogue[entrant.vehicle].name for entrant in entrants]
    cars = []
    for place, entrant in enumerate(entrants):
        vehicle = catalogue[entrant.vehicle]
        quarry = "" if entrant.quarry is None else keys.get(entrant.quarry, "?")
        name = f"{names[place]} {place + 1}" if names.count(names[place]) > 1 else names[place]
        tyres = _("%(vehicle)s (tyres)") % {"vehicle": name}
        gap = entrant.gap if quarry else 0
        cars.append(Car(keys[place], name, tyres, vehicle, vehicle.penalty, vehicle.crash, quarry, gap))
    return cars
