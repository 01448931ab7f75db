"""The languages on offer, and who knows them as far as a reader may know."""

from collections.abc import Iterable

from django.db.models import QuerySet, prefetch_related_objects

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.folding import folded
from rolnegro.common.id_lists import Among, Ids, ids
from rolnegro.common.prepared import prepared
from rolnegro.languages.models import Fluency, Language

Pair = tuple[str, str]
"""The keys of a character and of a language."""


def ever_listed(campaign: Campaign) -> list[Language]:
    """Its languages, removed or not. They are fetched once for each `Campaign`, and never if it has had none."""
    if not campaign.has_languages:
        return []
    prefetch_related_objects([campaign], "languages")
    return sorted(campaign.languages.all(), key=lambda one: (folded(one.name), one.pk))


def offered(campaign: Campaign) -> list[Language]:
    """The campaign's list, in alphabetical order."""
    return [one for one in ever_listed(campaign) if not one.removed]


def fluencies(reader: Reader, characters: Iterable[Character]) -> set[Pair]:
    """Which languages on offer are known by those of these characters whom the reader controls."""
    if not reader.campaign.has_languages:
        return set()
    return set(_fluencies(ids(one.pk for one in characters if reader.controls(one))))


@prepared
def _fluencies(characters: Ids) -> QuerySet[Fluency, Pair]:
    known = Fluency.objects.filter(character__in=Among(characters), language__removed=False)
    return known.values_list("character__key", "language__key")


def known_by(reader: Reader, characters: Iterable[Character]) -> list[Language]:
    """The languages that any of these characters knows, of those whom the reader controls."""
    keys = {language for _character, language in fluencies(reader, characters)}
    return [one for one in offered(reader.campaign) if one.key in keys] if keys else []
