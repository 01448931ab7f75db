"""Tags and filters that draw cards, and what they do."""

from django import template

from rolnegro.systems.gumshoe.cards.wording.played import word_played
from rolnegro.systems.gumshoe.cards.wording.rules import word_rule
from rolnegro.systems.gumshoe.cards.wording.terms import word_points

register = template.Library()
register.simple_tag(word_points)
register.filter(word_rule)
register.filter(word_played)
