"""Filters that word a chase. Its codes are worded by the `term` filter."""

from django import template
from django.utils.translation import gettext as _

from chases.events import Planned
from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.articles import fitted
from rolnegro.systems.sombra.tables.campaign_rules import trait_name
from rolnegro.web.wording import chase_events
from rolnegro.web.wording.chase_terms import word_side
from sombra.gunfight.events import Threw

register = template.Library()
register.filter(chase_events.word_ending)
register.filter(word_side)
register.filter("word_on_the_road", chase_events.word_event)


@register.filter
def word_planned(planned: Planned) -> str:
    return chase_events.word_plan(planned.plan, planned.names)


@register.filter
def word_roller(threw: Threw, campaign: Campaign) -> str:
    return f"{threw.name} ({trait_name(campaign.sombra.trait(threw.rolled.trait))})"


@register.filter
def word_alongside(name: str) -> str:
    return fitted(_("Alongside %(name)s") % {"name": name}, name)
