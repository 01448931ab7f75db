"""Filters for characters' pages and lists."""

from collections.abc import Iterable

from rolnegro.characters import tabs
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, Tab
from rolnegro.common.richtext.plain import to_marked_text
from rolnegro.common.templating import template_filter


@template_filter
def tabs_for(character: Character, reader: Reader) -> list[Tab]:
    return tabs.readable(reader, character)


@template_filter
def summary(character: Character) -> str:
    """The description as plain text."""
    return to_marked_text(character.description)


@template_filter
def marked_names(characters: Iterable[Character]) -> list[str]:
    return [one.marked_name for one in characters]
