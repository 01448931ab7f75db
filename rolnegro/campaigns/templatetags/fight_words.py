"""Shared pages speak of fights only in a campaign whose rules have them."""

from django import template

from rolnegro.campaigns.rule_systems import has_fights

register = template.Library()


@register.simple_tag(takes_context=True)
def fight_or_other(context: template.Context, with_fights: str, without: str) -> str:
    """`{% fight_or_other _("Fights") _("Encounters") %}`."""
    return with_fights if has_fights(context["campaign"]) else without
