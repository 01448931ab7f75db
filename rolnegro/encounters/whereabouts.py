"""Who is in which encounter."""

from collections.abc import Collection, Iterable

from django.db.models import QuerySet

from rolnegro.characters.audiences import Reader
from rolnegro.encounters.history import present_states
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import Encounter
from rolnegro.scenes.access import access_to_all_scenes


def known_under_way(reader: Reader, kinds: Collection[str]) -> QuerySet[Encounter]:
    """The running encounters in the scenes that the reader follows. One that they left would tell them its end."""
    followed = [access.scene for access in access_to_all_scenes(reader) if access.is_present]
    return Encounter.objects.filter(scene__in=followed, kind__in=kinds, ended=None)


def engaged_in(encounters: Iterable[Encounter]) -> dict[str, Encounter]:
    """The encounter that binds each character, by their key. Secrets are not filtered."""
    states = present_states(encounters)
    return {key: one for one in states for key in ENCOUNTER_KINDS[one.kind].engaged(states[one])}


def engaged(reader: Reader, kinds: Collection[str] = ENCOUNTER_KINDS) -> set[str]:
    """The keys of the characters who are in an encounter under way, as far as the reader knows."""
    return set(engaged_in(known_under_way(reader, kinds)))
