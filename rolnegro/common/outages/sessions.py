"""Notices such as "Saved" wait in the session. Neither leaving one nor showing one may fail a page."""

from django.contrib.messages import middleware as messages
from django.contrib.sessions import middleware as sessions
from django.http import HttpRequest, HttpResponse

from rolnegro.common.outages.causes import Outage
from rolnegro.common.outages.lock_timeouts import IN_PASSING, despite_outage, waiting_at_most


class MessageMiddleware(messages.MessageMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        was_modified = request.session.modified
        response = super().process_response(request, response)
        request.only_notices_changed = request.session.modified and not was_modified  # type: ignore[attr-defined]
        return response


class SessionMiddleware(sessions.SessionMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not getattr(request, "only_notices_changed", False):
            return super().process_response(request, response)
        with despite_outage(expected=Outage.BUSY), waiting_at_most(IN_PASSING):
            super().process_response(request, response)
        return response
