"""Absences and the offer to catch up, in templates."""

from typing import Any

from django import template
from django.utils import timezone

from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.characters.audiences import Reader
from rolnegro.pace.catching_up import offered

register = template.Library()


@register.inclusion_tag("pace/away/offer.html")
def offer_to_catch_up(reader: Reader) -> dict[str, Any]:
    return {"game": reader.campaign, "characters": offered(reader)}


@register.inclusion_tag("pace/away/dates.html")
def absence_of(seat: Membership, campaign: Campaign) -> dict[str, Any]:
    today = campaign.date_of(timezone.now())
    return {
        "seat": seat,
        "has_begun": seat.is_away(today),
        "is_ahead": seat.away_from and seat.away_from > today,
    }
