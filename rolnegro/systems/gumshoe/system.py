"""Whether a campaign has group fights and d6 tests, and with which abilities and options."""

from rolnegro.campaigns.models import Campaign

GUMSHOE = "group_fights"


def uses_gumshoe(campaign: Campaign) -> bool:
    return GUMSHOE in campaign.rule_systems


def gumshoe_rules(campaign: Campaign) -> Campaign:
    return campaign
