"""From a posted form to an action, and from a refusal back to the form, with all that was typed."""

import hashlib
import json
from collections.abc import Callable
from functools import wraps
from typing import Any, Protocol

from django.contrib import messages
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.text import slugify

from rolnegro.accounts.views.access import signed_in
from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.campaigns.queries import action_sent
from rolnegro.campaigns.rule_systems import as_refused, refusal_types
from rolnegro.campaigns.write_path import StaleRead, Submission, earlier_result
from rolnegro.common.forms import odds
from rolnegro.common.keys import new_key
from rolnegro.common.outages.lock_timeouts import despite_outage
from rolnegro.common.routes import View

MEANT = "meant"
"""The field by which a form says that it is to act even if it repeats an earlier one."""
# These may differ between two sendings of the same content.
INCIDENTAL = {
    MEANT,
    "form_key",
    "csrfmiddlewaretoken",
    "draft_key",
    "draft_at",
    "last_seen",
    "odds_seen",
    "kept_speaker",
}
MOST_TRIES = 20
"""How many times a view runs for a form that keeps raising `StaleRead`."""

AFTER_STORING: list[Callable[[HttpRequest, Membership], None]] = []
"""What features do once a member's form has been stored. An outage skips them, so none may be essential."""


class Sender(Protocol):
    """Who posted a form. In a view it is the `Reader`."""

    member: Membership
    campaign: Campaign


def posted(request: HttpRequest) -> QueryDict | None:
    """What to bind a form to."""
    return request.POST if request.method == "POST" else None


def form_key(request: HttpRequest) -> str:
    """The digest of a form's content, then the token that its page gave it.

    The content counts so that going back, rewriting and sending again never loses the new words.
    """
    return content_digest(request) + (slugify(request.POST.get("form_key", ""))[:32] or new_key())


def content_digest(request: HttpRequest) -> str:
    content = sorted(pair for pair in request.POST.lists() if pair[0] not in INCIDENTAL)
    content += [
        (name, [str(file), str(file.size)]) for name, files in request.FILES.lists() for file in files
    ]
    return hashlib.sha256(json.dumps([request.path, content]).encode()).hexdigest()[:32]


def submission(request: HttpRequest, sender: Sender) -> Submission:
    edition, has_odds = sender.campaign.edition, odds.FIELD in request.POST
    return Submission(sender.member, form_key(request), read_at=edition, relies_on_reading=has_odds)


def submit(
    request: HttpRequest,
    sender: Sender,
    form: BaseForm,
    act: Callable[[Submission], str],
    is_finished: Callable[[str], bool] = lambda result: True,
) -> str | None:
    """Run `act` if the form was posted and is valid. Gives its result, or None with the errors on the form.

    A form whose result does not say that it `is_finished` will be sent again, and keeps its draft.
    """
    if not form.is_bound:
        return None
    result = _attempt(request, sender, form, act)
    if result is not None:
        request.was_stored = True  # type: ignore[attr-defined]
        with despite_outage():
            for follow in AFTER_STORING if is_finished(result) else ():
                follow(request, sender.member)
    return result


def press(request: HttpRequest, sender: Sender, form: BaseForm, act: Callable[[Submission], str]) -> bool:
    """As `submit`, for a button, which has no page of its own to come back on. A refusal becomes a message."""
    is_done = submit(request, sender, form, act) is not None
    for errors in () if is_done else form.errors.values():
        messages.error(request, " ".join(map(str, errors)))
    return is_done


def may_try_again(request: HttpRequest) -> bool:
    return getattr(request, "tries", MOST_TRIES) < MOST_TRIES


def was_stored(request: HttpRequest) -> bool:
    return getattr(request, "was_stored", False)


def _attempt(
    request: HttpRequest, sender: Sender, form: BaseForm, act: Callable[[Submission], str]
) -> str | None:
    sent = submission(request, sender)
    if not form.is_valid():
        # The first of two clicks may be what made the second invalid.
        return earlier_result(sent)
    try:
        return act(sent)
    except refusal_types() as refusal:
        if isinstance(refusal, StaleRead) and may_try_again(request):
            raise
        refused = as_refused(refusal, sender.campaign)
        form.add_error(refused.field if refused.field in form.fields else None, refused.message)
    return None


def render_form(request: HttpRequest, template: str, form: BaseForm, **context: Any) -> HttpResponse:
    """A page that holds a form. One that comes back with errors has the status 422."""
    return render(request, template, {"form": form, **context}, status=422 if form.errors else 200)


def next_page(request: HttpRequest, default: str) -> str:
    """Where `?next=` says to go afterwards, if that is a page of this site."""
    path = request.GET.get("next", "")
    return path if path.startswith("/") and url_has_allowed_host_and_scheme(path, None) else default


def if_repeated(route: str) -> Callable[[View], View]:
    """Wrap a view whose form does away with its own page, such as leaving a table or deleting a draft.

    The second of two clicks finds nothing there. It goes on to this route of the campaign, and not to a 404.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def forgive(request: HttpRequest, **kwargs: Any) -> HttpResponse:
            try:
                return view(request, **kwargs)
            except Http404:
                earlier = action_sent(signed_in(request).pk, form_key(request))
                if earlier is None:
                    raise
                seat = earlier.actor
                return redirect(route, seat.campaign.key) if seat.active else redirect("home")

        return forgive

    return decorate
