"""Why Sistema Sombra said no."""

from django.utils.translation import gettext_lazy as _

from sombra.refusals import Refusal

REFUSALS = {
    "does_not_fit": _("The sheet has changed, and this no longer fits it. Look at it again."),
    "unknown_trait": _("That skill or attribute is not in this campaign."),
}


def word_sombra_refusal(refusal: Refusal) -> str:
    return str(REFUSALS[refusal.code]) % refusal.params
