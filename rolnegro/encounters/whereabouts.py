"""Who is in which encounter, and what that keeps them from."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils.translation import gettext as _

from chases.state import Chase
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.prepared import prepared
from rolnegro.common.refusals import Refused
from rolnegro.encounters.history import present_state
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.scenes.access import Access, Vantage, to_all_scenes
from rolnegro.scenes.met_characters import Sighting
from rolnegro.systems.sombra.chases.kind import ChaseKind
from rolnegro.systems.sombra.gunfights.kind import GunfightKind

EXCLUDES = {GunfightKind.code: ChaseKind.code, ChaseKind.code: GunfightKind.code}
"""Nobody is in a gunfight and a chase at once."""


def _under_way(reader: Reader, kinds: Collection[str]) -> QuerySet[Encounter]:
    """Only the scenes that the reader follows now count. One that they have left would tell them when it ends."""
    followed = [seat.scene for seat in to_all_scenes(reader) if seat.is_present]
    return Encounter.objects.filter(scene__in=followed, kind__in=kinds, ended=None)


def _engaged_in(encounters: Iterable[Encounter]) -> dict[str, Encounter]:
    return {key: one for one in encounters for key in ENCOUNTER_KINDS[one.kind].engaged(present_state(one))}


def engaged(reader: Reader, kinds: Collection[str] = ENCOUNTER_KINDS) -> set[str]:
    """The keys of those in an encounter under way, as far as the reader knows."""
    return set(_engaged_in(_under_way(reader, kinds)))


def require_free(encounter: Encounter, arriving: Sequence[Character]) -> None:
    """For those whom a step brings into a gunfight or a chase, or back into it. Only the GM takes such a step."""
    if not arriving or encounter.kind not in EXCLUDES:
        return
    campaign = arriving[0].campaign_id
    others = Encounter.objects.filter(scene__campaign=campaign, kind=EXCLUDES[encounter.kind], ended=None)
    elsewhere = _engaged_in(others)
    if one := next((one for one in arriving if one.key in elsewhere), None):
        message = _("%(name)s must leave “%(title)s” first. Nobody can be in a gunfight and a chase at once.")
        raise Refused(message % {"name": one.name, "title": elsewhere[one.key].title})


def timed_elsewhere(encounter: Encounter) -> set[str]:
    """Wounds bleed by one clock: that of the last to begin, of the gunfights and chases that their bearer is in."""
    own = Encounter.objects.filter(scene__campaign__scenes=encounter.scene_id, kind__in=list(EXCLUDES))
    return set(_engaged_in(own.filter(began__gt=encounter.began, ended=None)))


def out_of_reach(reader: Reader, medic: Character, patients: Iterable[Character]) -> list[Character]:
    """Those who are in a moving vehicle that the medic is not in, or who are not in the medic's."""
    chases: list[Chase] = [present_state(one) for one in _under_way(reader, [ChaseKind.code])]
    cars = [{one.key: one.car for one in chase.riders if chase.is_under_way(one)} for chase in chases]
    return [one for one in patients if any(car.get(one.key) != car.get(medic.key) for car in cars)]


def seen_fighting(seat: Access) -> Iterator[Sighting]:
    """Those in plain sight in the scene's gunfights and chases: now, or as one ended before the reader's eyes."""
    for kind, ended, stored in _last_states(vantage=seat.vantage):
        state = ENCOUNTER_KINDS[kind].states.load(stored)
        fight = state.fight if isinstance(state, Chase) else state
        yield Sighting(frozenset(one.key for one in fight.in_sight), ended)


@prepared
def _last_states(*, vantage: Vantage) -> QuerySet[Encounter, tuple[str, int | None, Any]]:
    witnessed = Q(ended=None)
    for span in vantage.spans:
        witnessed |= span.covers("ended")
    last = CombatLogEntry.unfiltered.filter(encounter=OuterRef("pk")).order_by("-pk").values("state")[:1]
    found = Encounter.objects.filter(witnessed, scene=vantage.scene_id, kind__in=list(EXCLUDES))
    return found.annotate(state=Subquery(last)).values_list("kind", "ended", "state")
