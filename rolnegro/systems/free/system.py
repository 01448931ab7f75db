"""Whether a campaign plays by the free system, and with which sheet."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.system_settings import SystemSettings
from rolnegro.characters.page_access import with_system
from rolnegro.common.refusals import Refused
from rolnegro.common.stored_json import Format
from rolnegro.systems.free.rules.checks import checked
from rolnegro.systems.free.rules.templates import Template

FREE = "free"
LABEL = gettext_lazy("Free system: any other game, with a sheet that you build")
SETTINGS = SystemSettings(FREE, Format[Template](Template), Template(), checked)

with_free = with_system(FREE)


def uses_free(campaign: Campaign) -> bool:
    return FREE in campaign.rule_systems


def require_free(campaign: Campaign) -> None:
    """Nothing new starts once the campaign has turned the system off. What is already owed can be finished."""
    if not uses_free(campaign):
        raise Refused(_("This campaign does not use the free system."))


def template_of(campaign: Campaign) -> Template:
    return SETTINGS.of(campaign)
