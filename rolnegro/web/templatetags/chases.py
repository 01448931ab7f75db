"""Filters that word a chase. Its codes are worded by the `term` filter."""

from django import template

from chases.events import Planned
from rolnegro.web.wording import chase_events

register = template.Library()
register.filter(chase_events.word_ending)
register.filter("word_on_the_road", chase_events.word_event)


@register.filter
def word_planned(planned: Planned) -> str:
    return chase_events.word_plan(planned.plan, planned.names)
