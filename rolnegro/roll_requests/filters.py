"""Filters for the rolls that a scene waits for."""

from rolnegro.campaigns.models import Campaign
from rolnegro.common.templating import template_filter
from rolnegro.roll_requests.forms import SettleForm
from rolnegro.scenes.models import Prompt


@template_filter
def settling(owed: list[Prompt], campaign: Campaign) -> SettleForm:
    return SettleForm(owed, campaign)
