"""Filters for Sistema Sombra. Its codes are worded by the `term` filter."""

from django import template

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.sombra_rules import trait_name
from rolnegro.web.wording.sombra_terms import word_modifier

register = template.Library()
register.filter(word_modifier)


@register.filter
def trait(key: str, campaign: Campaign) -> str:
    return trait_name(campaign.sombra.trait(key))
