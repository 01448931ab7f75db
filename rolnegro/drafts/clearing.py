"""A form that has acted takes its draft with it."""

from django.http import HttpRequest

from rolnegro.campaigns.models import Membership
from rolnegro.common.outages.lock_timeouts import in_passing
from rolnegro.drafts.actions import clear
from rolnegro.drafts.forms import DraftStampForm


def clear_sent(request: HttpRequest, member: Membership) -> None:
    """Clear a stored form's draft. An outage or a power cut may leave it: a draft that stays cannot be posted again."""
    if "draft_key" in request.POST:
        with in_passing():
            clear_draft(request, member)


def clear_draft(request: HttpRequest, member: Membership) -> None:
    """Clear the draft that the request names."""
    _clear(member, DraftStampForm(request.POST))


def clear_replaced(request: HttpRequest, member: Membership) -> None:
    """Clear the draft that the posted one grew from, as it stood then."""
    if "replaced-draft_key" in request.POST:
        _clear(member, DraftStampForm(request.POST, prefix="replaced"))


def _clear(member: Membership, stamp: DraftStampForm) -> None:
    if stamp.is_valid():
        clear(member, stamp.cleaned_data["draft_key"], stamp.cleaned_data["draft_at"])
