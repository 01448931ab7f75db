"""Filters that draw cards, and what they do."""

from rolnegro.common.templating import add_filters
from rolnegro.systems.gumshoe.cards.wording.played import word_played
from rolnegro.systems.gumshoe.cards.wording.rules import word_rule
from rolnegro.systems.gumshoe.cards.wording.terms import word_points

add_filters(word_rule, word_played, word_pool_points=word_points)
