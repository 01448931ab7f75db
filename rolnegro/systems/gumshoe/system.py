"""Whether a campaign has group fights and d6 tests, and with which abilities and options."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.page_access import with_system
from rolnegro.common.refusals import Refused

GUMSHOE = "group_fights"
LABEL = gettext_lazy("Group fights: one d6 each, with Injury and Shock cards")

with_group_fights = with_system(GUMSHOE)


def uses_gumshoe(campaign: Campaign) -> bool:
    return GUMSHOE in campaign.rule_systems


def require_group_fights(campaign: Campaign) -> None:
    """Nothing new starts once the campaign has turned the system off. What is already owed can be finished."""
    if not uses_gumshoe(campaign):
        raise Refused(_("This campaign does not use group fights or d6 tests."))


def gumshoe_rules(campaign: Campaign) -> Campaign:
    return campaign
