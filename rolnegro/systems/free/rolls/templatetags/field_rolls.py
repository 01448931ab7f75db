"""Filters for a field's roll in a post."""

from django import template

from rolnegro.systems.free.rolls.notices import Threshold
from rolnegro.systems.free.rolls.wording import word_threshold

register = template.Library()


@register.filter
def takes(threshold: Threshold) -> str:
    return word_threshold(threshold.comparison, threshold.number)
