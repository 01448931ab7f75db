"""Points and purchases, in templates."""

from django import template

from rolnegro.advancement.wording import word_points, word_purchase

register = template.Library()
register.filter(word_points)
register.filter(word_purchase)
