"""A form that has acted takes its draft with it."""

from django.http import HttpRequest

from rolnegro.campaigns.models import Membership
from rolnegro.drafts.actions import clear
from rolnegro.drafts.forms import DraftStampForm


def clear_draft(request: HttpRequest, member: Membership) -> None:
    """Clear the posted form's draft. An outage may skip this: a draft that stays cannot be posted again."""
    _clear(member, DraftStampForm(request.POST))


def clear_replaced(request: HttpRequest, member: Membership) -> None:
    """Clear the draft that the posted one grew from, as it stood then."""
    _clear(member, DraftStampForm(request.POST, prefix="replaced"))


def _clear(member: Membership, stamp: DraftStampForm) -> None:
    if stamp.is_valid():
        clear(member, stamp.cleaned_data["draft_key"], stamp.cleaned_data["draft_at"])
