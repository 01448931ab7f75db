"""The languages on offer, and who knows them as far as a reader may know."""

from collections.abc import Iterable

from django.db.models import QuerySet

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.folding import folded
from rolnegro.common.prepared import prepared
from rolnegro.languages.models import Fluency, Language

Pair = tuple[str, str]
"""The keys of a character and of a language."""


def offered(campaign: Campaign) -> list[Language]:
    """The campaign's list, in alphabetical order."""
    return sorted(_offered(campaign.pk), key=lambda one: folded(one.name)) if campaign.has_languages else []


@prepared
def _offered(campaign_id: int) -> QuerySet[Language]:
    return Language.objects.filter(campaign=campaign_id, removed=False).order_by("pk")


def fluencies(reader: Reader, characters: Iterable[Character]) -> set[Pair]:
    """Which languages on offer are known by those of these characters whom the reader controls."""
    if not reader.campaign.has_languages:
        return set()
    known = Fluency.objects.filter(
        character__in=[*filter(reader.controls, characters)], language__removed=False
    )
    return set(known.values_list("character__key", "language__key"))


def known_by(reader: Reader, characters: Iterable[Character]) -> list[Language]:
    """The languages that any of these characters knows, of those whom the reader controls."""
    keys = {language for _character, language in fluencies(reader, characters)}
    return [one for one in offered(reader.campaign) if one.key in keys] if keys else []
