"""A form that is sent only to be drawn again with its odds, by htmx or by a button. A preview never acts."""

from typing import Any

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def is_preview(request: HttpRequest) -> bool:
    return "preview" in request.POST


def render_preview(request: HttpRequest, template: str, form: BaseForm, **context: Any) -> HttpResponse:
    """Draw the form again with all that was typed, and with no errors about what is yet to be filled in."""
    form.errors.clear()
    return render(request, template, {"form": form, "previewing": True, **context})
