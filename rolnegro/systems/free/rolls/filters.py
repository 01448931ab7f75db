"""Filters for a field's roll in a post."""

from rolnegro.common.templating import template_filter
from rolnegro.systems.free.rolls.notices import Threshold
from rolnegro.systems.free.rolls.wording import word_threshold


@template_filter
def takes(threshold: Threshold) -> str:
    return word_threshold(threshold.comparison, threshold.number)
