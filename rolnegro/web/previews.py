"""A form that is sent only to be drawn again with its odds, by htmx or by a button. A preview never acts."""

from django.http import HttpRequest


def is_preview(request: HttpRequest) -> bool:
    return "preview" in request.POST
