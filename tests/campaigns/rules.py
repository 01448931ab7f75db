"""A campaign's rule systems and their settings, set without going through the forms."""

from dataclasses import fields, replace

from rolnegro.systems.gumshoe import system as gumshoe
from rolnegro.systems.gumshoe.campaign_rules import GumshoeRules
from rolnegro.systems.sombra import system as sombra
from sombra.rules import Rules

BOTH = [gumshoe.GUMSHOE, sombra.SOMBRA]
GUMSHOE_OPTIONS = {field.name for field in fields(GumshoeRules)}


def gumshoe_with(**changes):
    """Fields for a campaign whose other settings are all the defaults."""
    return {"stored_settings": gumshoe.SETTINGS.entry(GumshoeRules(**changes))}


def sombra_with(**changes):
    return {"stored_settings": sombra.SETTINGS.entry(Rules(**changes))}


def change_gumshoe(campaign, **changes):
    campaign.refresh_from_db(fields=["stored_settings"])
    gumshoe.SETTINGS.save(campaign, replace(gumshoe.gumshoe_rules(campaign), **changes))


def set_sombra(campaign, **changes):
    campaign.refresh_from_db(fields=["stored_settings"])
    sombra.SETTINGS.save(campaign, Rules(**changes))
