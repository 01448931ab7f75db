"""Whether a campaign has group fights and d6 tests, and with which abilities and options."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.system_settings import SystemSettings
from rolnegro.characters.page_access import with_system
from rolnegro.common.refusals import Refused
from rolnegro.common.stored_json import Format
from rolnegro.systems.gumshoe.campaign_rules import GumshoeRules

GUMSHOE = "group_fights"
LABEL = gettext_lazy("Group fights: one d6 each, with Injury and Shock cards")
SETTINGS = SystemSettings(GUMSHOE, Format[GumshoeRules](GumshoeRules), GumshoeRules())

with_gumshoe = with_system(GUMSHOE)


def uses_gumshoe(campaign: Campaign) -> bool:
    return GUMSHOE in campaign.rule_systems


def require_gumshoe(campaign: Campaign) -> None:
    """Nothing new starts once the campaign has turned the system off. What is already owed can be finished."""
    if not uses_gumshoe(campaign):
        raise Refused(_("This campaign does not use group fights or d6 tests."))


def gumshoe_rules(campaign: Campaign) -> GumshoeRules:
    return SETTINGS.of(campaign)
