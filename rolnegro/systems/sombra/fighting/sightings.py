"""Whom a reader has seen in a scene's gunfights and chases."""

from collections.abc import Iterator

from django.db.models import Q, QuerySet

from rolnegro.common.prepared import prepared
from rolnegro.encounters.history import latest_states
from rolnegro.encounters.kinds import kinds_of
from rolnegro.encounters.models import Encounter
from rolnegro.scenes.access import Access, ReadFilter
from rolnegro.scenes.met_characters import Sighting
from rolnegro.systems.sombra.fighting.kind import sombra_kind
from rolnegro.systems.sombra.system import SOMBRA


def seen_fighting(access: Access) -> Iterator[Sighting]:
    """The combatants who are in plain sight now, or were when an encounter ended before the reader."""
    encounters = _witnessed(read_filter=access.read_filter)
    states = latest_states(encounters)
    for encounter in encounters:
        kind, ended = sombra_kind(encounter.kind), encounter.ended
        state = kind.situated(
            kind.states.load(states[encounter.pk]), access.reader.campaign, encounter, ended
        )
        yield Sighting(frozenset(one.key for one in kind.in_sight(state)), ended)


@prepared
def _witnessed(*, read_filter: ReadFilter) -> QuerySet[Encounter]:
    witnessed = Q(ended=None)
    for span in read_filter.spans:
        witnessed |= span.covers("ended")
    found = Encounter.objects.filter(witnessed, scene=read_filter.scene_id, kind__in=kinds_of(SOMBRA))
    return found.only("kind", "ended", "scene")
