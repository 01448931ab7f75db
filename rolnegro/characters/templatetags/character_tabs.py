"""Filters for characters' pages and lists."""

from collections.abc import Iterable

from django import template

from rolnegro.characters import tabs
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, Tab
from rolnegro.common.richtext.plain import to_marked_text

register = template.Library()


@register.filter
def tabs_for(character: Character, reader: Reader) -> list[Tab]:
    return tabs.readable(reader, character)


@register.filter
def controls(reader: Reader, character: Character) -> bool:
    return reader.controls(character)


@register.filter
def summary(character: Character) -> str:
    """The description as plain text."""
    return to_marked_text(character.description)


@register.filter
def marked_names(characters: Iterable[Character]) -> list[str]:
    return [one.marked_name for one in characters]
