"""Filters that word a gunfight."""

from django import template

from rolnegro.web.wording import gunfight_events
from rolnegro.web.wording.declarations import word_declaration, word_position
from sombra.gunfight.events import Declared

register = template.Library()
register.filter("word_gunfire", gunfight_events.word_event)
register.filter(word_position)


@register.filter
def word_intention(declared: Declared) -> str:
    return word_declaration(declared.declaration, declared.names)
