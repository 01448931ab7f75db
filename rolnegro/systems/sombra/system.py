"""Whether a campaign plays by Sistema Sombra, and with which tables."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.system_settings import SystemSettings
from rolnegro.characters.page_access import with_system
from rolnegro.common.refusals import Refused
from rolnegro.common.stored_json import Format
from sombra.rules import Rules

SOMBRA = "sombra"
LABEL = gettext_lazy("Sistema Sombra: 3d10, with gunfights round by round")
SETTINGS = SystemSettings(SOMBRA, Format[Rules](Rules), Rules())

with_sombra = with_system(SOMBRA)


def uses_sombra(campaign: Campaign) -> bool:
    return SOMBRA in campaign.rule_systems


def require_sombra(campaign: Campaign) -> None:
    """Nothing new starts once the campaign has turned the system off. What is already owed can be finished."""
    if not uses_sombra(campaign):
        raise Refused(_("This campaign does not use Sistema Sombra."))


def sombra_rules(campaign: Campaign) -> Rules:
    return SETTINGS.of(campaign)
