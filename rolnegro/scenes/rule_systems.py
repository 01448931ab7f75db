"""Nothing new starts under a rule set that the campaign has turned off. What is already owed can be finished."""

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.common.refusals import Refused


def require_group_fights(campaign: Campaign) -> None:
    if not campaign.uses_group_fights:
        raise Refused(_("This campaign does not use group fights or d6 tests."))
