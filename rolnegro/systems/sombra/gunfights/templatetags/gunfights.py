"""Filters that word a gunfight."""

from django import template

from rolnegro.systems.sombra.gunfights.wording import events
from rolnegro.systems.sombra.gunfights.wording.declarations import word_declaration, word_position
from sombra.gunfight.events import Declared

register = template.Library()
register.filter("word_gunfire", events.word_event)
register.filter(word_position)


@register.filter
def word_intention(declared: Declared) -> str:
    return word_declaration(declared.declaration, declared.names)
