"""Who is in a gunfight or a chase, and what that keeps them from. Nobody is in both at once."""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.prepared import prepared
from rolnegro.common.refusals import Refused
from rolnegro.encounters.kinds import kinds_of
from rolnegro.encounters.models import Encounter
from rolnegro.encounters.whereabouts import engaged, engaged_in
from rolnegro.scenes.access import Access
from rolnegro.systems.sombra.system import SOMBRA


def fighting(reader: Reader) -> set[str]:
    """The keys of the characters who are in a gunfight or a chase, as far as the reader knows."""
    return engaged(reader, kinds_of(SOMBRA))


def other_kinds(kind: str) -> list[str]:
    """The kinds of encounter that nobody can be in at the same time as this one."""
    return [one for one in kinds_of(SOMBRA) if one != kind]


def other_kinds_here(access: Access, kind: str) -> QuerySet[Encounter]:
    """The encounters under way in a GM's scene that keep people out of one of this kind."""
    return Encounter.objects.filter(scene=access.scene, kind__in=other_kinds(kind), ended=None)


def require_free(encounter: Encounter, arriving: Sequence[Character]) -> None:
    """Refuse to bring anybody into a gunfight who is in a chase, or the reverse. Only the GM is told this."""
    campaign = arriving[0].campaign_id
    others = Encounter.objects.filter(
        scene__campaign=campaign, kind__in=other_kinds(encounter.kind), ended=None
    )
    elsewhere = engaged_in(others)
    if one := next((one for one in arriving if one.key in elsewhere), None):
        message = _("%(name)s must leave “%(title)s” first. Nobody can be in a gunfight and a chase at once.")
        raise Refused(message % {"name": one.name, "title": elsewhere[one.key].title})


def timed_elsewhere(encounter: Encounter) -> set[str]:
    """The keys of those in a gunfight or chase that began after this one. Wounds bleed by the latest alone."""
    return set(engaged_in(_begun_after(encounter.scene_id, encounter.began)))


@prepared
def _begun_after(scene_id: int, began: int) -> QuerySet[Encounter]:
    own = Encounter.objects.filter(scene__campaign__scenes=scene_id, kind__in=kinds_of(SOMBRA))
    return own.filter(began__gt=began, ended=None)
