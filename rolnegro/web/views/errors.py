"""Pages for when a form cannot go through, which hand back what was typed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rolnegro.web.forms.stories import words_of

TEXT_FIELDS = ("body", "notes", "description", "text", "synopsis", "reason", "note")


def typed_texts(request: HttpRequest) -> list[str]:
    return [text for name in TEXT_FIELDS if (text := words_of(request.POST.get(name, "").strip()))]


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "errors/expired.html", {"texts": typed_texts(request)}, status=403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """One page for what is missing and what is hidden, with no trace of the campaign that was asked for."""
    context = {"texts": typed_texts(request), "reader": None, "campaign": None}
    return render(request, "errors/not_found.html", context, status=404)
