"""Asking before a form repeats, under a new key, what its sender has already sent.

The Back button may bring what was typed into a freshly drawn form. That looks just like someone who means to say
or roll the same thing twice. `static/js/site.js` spares them the question on a page that they did not go back to.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from rolnegro.accounts.models import User
from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.models import Action
from rolnegro.campaigns.submitting import MEANT, content_digest, form_key
from rolnegro.common.forms.resending import carried, typed_texts
from rolnegro.scenes.models import Post

ASKED_FOR = timedelta(days=1)


@dataclass(frozen=True)
class Sending:
    form_key: str
    at: datetime


class AskBeforeRepeating(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *arguments: Any) -> HttpResponse | None:
        if not isinstance(request.user, User) or not _may_come_from_history(request):
            return None
        digest = content_digest(request)
        earlier = _sendings(request.user, digest)
        if not earlier or form_key(request) in {one.form_key for one in earlier}:
            return None
        context = {
            "sent_at": earlier[0].at,
            "earlier_token": earlier[0].form_key.removeprefix(digest),
            "carried": carried(request, without={"form_key"}),
            "texts": typed_texts(request),
        }
        return render(request, "errors/already_sent.html", context, status=409)


def _may_come_from_history(request: HttpRequest) -> bool:
    """Whether a browser's page sent the form. A program that names no origin has no Back button."""
    is_a_page = "Origin" in request.headers and "HX-Request" not in request.headers
    return is_a_page and "form_key" in request.POST and MEANT not in request.POST


def _sendings(user: User, digest: str) -> list[Sending]:
    """The times that they lately sent this content, newest first. What the GM has undone does not count.

    A change that made nothing counts only until the next, which may have reversed it.
    """
    since = timezone.now() - ASKED_FOR
    lately = Action.objects.filter(actor__user=user, automatic=Automatic.NO, at__gt=since).order_by("-pk")
    undone = Post.unfiltered.filter(action=OuterRef("pk"), undone=True)
    found = [
        Sending(action.form_key, action.at)
        for action in lately.filter(~Exists(undone), form_key__startswith=digest)
        if action.result or action == lately.first()
    ]
    jobs = user.jobs.filter(form_key__startswith=digest, asked_at__gt=since).order_by("-pk")
    return found or [Sending(job.form_key, job.asked_at) for job in jobs]
