"""Pages for when a form cannot go through, which hand back what was typed."""

from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views import defaults

from rolnegro.web.forms.stories import words_of
from rolnegro.web.oversized import discard_the_rest, limit_passed

TEXT_FIELDS = ("body", "notes", "description", "text", "synopsis", "reason", "note")


def typed_texts(request: HttpRequest) -> list[str]:
    return [text for name in TEXT_FIELDS if (text := words_of(request.POST.get(name, "").strip()))]


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "errors/expired.html", {"texts": typed_texts(request)}, status=403)


def unreadable(request: HttpRequest, exception: Exception) -> HttpResponse:
    """A form that is too large to read is the one whose text cannot be handed back."""
    if not (limit := limit_passed(exception)):
        return defaults.bad_request(request, exception)
    discard_the_rest(request)
    return render(request, "errors/too_large.html", {"limit": limit}, status=413)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """One page for what is missing and what is hidden, with no trace of the campaign that was asked for."""
    try:
        context = {"texts": typed_texts(request), "reader": None, "campaign": None}
    except SuspiciousOperation as error:
        return unreadable(request, error)
    return render(request, "errors/not_found.html", context, status=404)
