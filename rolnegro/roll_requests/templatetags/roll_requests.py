"""Tags for the rolls that a scene waits for."""

from django import template

from rolnegro.campaigns.models import Campaign
from rolnegro.roll_requests.forms import SettleForm
from rolnegro.scenes.models import Prompt

register = template.Library()


@register.filter
def settling(owed: list[Prompt], campaign: Campaign) -> SettleForm:
    return SettleForm(owed, campaign)
