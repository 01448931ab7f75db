"""Shared pages speak of fights only in a campaign whose rules have them."""

from jinja2 import pass_context
from jinja2.runtime import Context

from rolnegro.campaigns.rule_systems import has_fights
from rolnegro.common.templating import template_function


@template_function
@pass_context
def fight_or_other(context: Context, with_fights: str, without: str) -> str:
    """`{{ fight_or_other(_("Fights"), _("Encounters")) }}`."""
    return with_fights if has_fights(context["campaign"]) else without
