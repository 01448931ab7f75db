"""A member's unsent words: their page, and what `static/js/drafts` talks to."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from rolnegro.campaigns.models import Membership
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Reach
from rolnegro.characters.page_access import for_members
from rolnegro.common.forms.stories import words_of
from rolnegro.common.outages.lock_timeouts import FOR_A_DRAFT, waiting_at_most
from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.cleaning import has_passage
from rolnegro.drafts.actions import keep
from rolnegro.drafts.clearing import clear_draft, clear_replaced
from rolnegro.drafts.forms import DraftCopyForm
from rolnegro.drafts.models import SavedDraft
from rolnegro.drafts.queries import unsent, unsent_stamps
from rolnegro.drafts.word_fields import WORD_FIELDS


@dataclass(frozen=True)
class ListedDraft:
    draft: SavedDraft
    texts: list[str]
    is_secret: bool


def _writer(request: HttpRequest, reader: Reader) -> Membership:
    """The member whose drafts these are. A script names its own, as someone else may have signed in on its browser."""
    if reader.is_viewing_as:
        raise Http404
    if (request.POST or request.GET).get("member", reader.member.key) != reader.member.key:
        raise PermissionDenied
    return reader.member


@require_safe
@never_cache
@for_members
def saved_drafts(request: HttpRequest, reader: Reader) -> HttpResponse:
    listed = [_listed(one) for one in unsent(_writer(request, reader))]
    return render(request, "drafts/page.html", {"listed": listed})


def _listed(draft: SavedDraft) -> ListedDraft:
    values = draft.values or {}
    written = [text for name in WORD_FIELDS for text in values.get(name, [])]
    is_secret = values.get("reach", [Reach.EVERYONE]) != [Reach.EVERYONE] or any(map(has_passage, written))
    return ListedDraft(draft, [text for text in map(words_of, written) if text], is_secret)


@require_http_methods(["GET", "POST"])
@never_cache
@for_members
def draft_copies(request: HttpRequest, reader: Reader) -> HttpResponse:
    """A POST keeps a copy of a draft. A GET gives the drafts of the forms that it names."""
    member = _writer(request, reader)
    if request.method == "POST":
        return _keep(request, member)
    # Every scene's page asks, and seldom has any.
    forms = {form for form, _key, _at in unsent_stamps(member.pk)} & {*request.GET.getlist("form")}
    if not forms:
        return JsonResponse({"drafts": []})
    found = unsent(member).filter(form__in=forms).values("key", "at", "form", "page", "title", "values")
    return JsonResponse({"drafts": list(found)})


def _keep(request: HttpRequest, member: Membership) -> HttpResponse:
    """Store the posted copy. The answer names any other drafts of the same form, for the page to offer."""
    form = DraftCopyForm(request.POST)
    if form.is_valid():
        copy = form.copy()
        try:
            with waiting_at_most(FOR_A_DRAFT), transaction.atomic():
                clear_replaced(request, member)
                others = keep(member, copy)
        except Refused as refused:
            form.add_error(None, refused.message)
        else:
            return JsonResponse({"others": others}) if others else HttpResponse(status=204)
    return JsonResponse({"error": next(iter(form.errors.values()))[0]}, status=422)


@require_POST
@for_members
def discard_saved_draft(request: HttpRequest, reader: Reader) -> HttpResponse:
    member = _writer(request, reader)
    with waiting_at_most(FOR_A_DRAFT):
        clear_replaced(request, member)
        clear_draft(request, member)
    if request.headers.get("Accept") == "application/json":
        return HttpResponse(status=204)
    return redirect("saved_drafts", reader.campaign.key)
