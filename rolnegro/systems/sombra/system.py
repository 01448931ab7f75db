"""Whether a campaign plays by Sistema Sombra, and with which tables."""

from rolnegro.campaigns.models import Campaign
from sombra.rules import Rules

SOMBRA = "sombra"


def uses_sombra(campaign: Campaign) -> bool:
    return SOMBRA in campaign.rule_systems


def sombra_rules(campaign: Campaign) -> Rules:
    return campaign.sombra
