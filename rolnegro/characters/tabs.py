"""The tabs of a character's page, and who reads each."""

from django.db.models import Q, QuerySet
from django.http import Http404

from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, Illustration, Tab

PUBLIC = [Tab.DESCRIPTION, Tab.STORY]
PRIVATE = [Tab.GEAR, Tab.NOTES]


def readable(reader: Reader, character: Character) -> list[Tab]:
    """The tabs that a reader may open of a character whom they know. Whoever controls one can also write them."""
    if not reader.controls(character):
        return PUBLIC
    return [*PUBLIC, *PRIVATE, Tab.GM_NOTES] if reader.is_gm else [*PUBLIC, *PRIVATE]


def find(reader: Reader, character: Character, name: str) -> Tab:
    if name not in readable(reader, character):
        raise Http404
    return Tab(name)


def text(character: Character, tab: Tab) -> str:
    if tab is Tab.DESCRIPTION:
        return character.description
    return character.texts.filter(tab=tab).values_list("body", flat=True).first() or ""


def illustrations(reader: Reader) -> QuerySet[Illustration]:
    found = Illustration.objects.filter(character__in=queries.visible(reader))
    if reader.is_gm:
        return found
    if reader.is_spectator:
        return found.filter(tab__in=PUBLIC)
    own = Q(character=reader.viewed_as) if reader.viewed_as else Q(character__player=reader.member.pk)
    return found.filter(Q(tab__in=PUBLIC) | (Q(tab__in=PRIVATE) & own))
