"""The rule systems of an archived campaign, and their settings."""

from typing import Any

from django.utils.translation import gettext as _

from rolnegro.campaigns.archive_checks import Unfit, require
from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.rule_systems import RULE_SYSTEMS
from rolnegro.common.refusals import Refused


def check_codes(codes: Any, _row: object) -> None:
    require(isinstance(codes, list) and codes and all(type(code) is str for code in codes))


def check_settings(by_code: Any, _row: object) -> None:
    for code, stored in by_code.items():
        if system := RULE_SYSTEMS.get(code):
            if system.settings is None:
                raise Unfit
            system.settings.format.load(stored)


def require_known_systems(campaign: Campaign) -> None:
    """Even one that is turned off may have left sheets and logs, which only its own code can read."""
    for code in (*campaign.rule_systems, *campaign.stored_settings):
        if code not in RULE_SYSTEMS:
            message = _("The campaign uses the rule set “%(code)s”, which this server does not have.")
            raise Refused(message % {"code": code[:40]})
