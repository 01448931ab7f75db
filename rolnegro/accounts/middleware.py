"""What each request does for its reader: their language and time zone, and a longer session."""

from collections.abc import Callable
from urllib.parse import unquote

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation

from rolnegro.accounts.models import User
from rolnegro.accounts.sessions import SessionStore
from rolnegro.accounts.time_zones import known_zones
from rolnegro.common.outages.lock_timeouts import despite_outage, in_passing

View = Callable[[HttpRequest], HttpResponse]


def reader_preferences(get_response: View) -> View:
    """The profile's language and time zone win over the browser's, and the browser's over the site's."""

    def middleware(request: HttpRequest) -> HttpResponse:
        user = request.user if isinstance(request.user, User) else None
        if user and user.language:
            translation.activate(user.language)
            request.LANGUAGE_CODE = user.language
        wishes = (user.time_zone if user else "", unquote(request.COOKIES.get("tz", "")))
        with timezone.override(next((zone for zone in wishes if zone in known_zones()), settings.TIME_ZONE)):
            return get_response(request)

    return middleware


def extend_sessions(get_response: View) -> View:
    """A sign-in and its cookie get their whole length again when used, at the cost of one write a day."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response, session = get_response(request), request.session
        assert isinstance(session, SessionStore)
        if response.status_code < 500 and request.user.is_authenticated and session.is_due_an_extension:
            with despite_outage(), in_passing():
                if session.extend():
                    _set_cookie(response, session)
        return response

    return middleware


def _set_cookie(response: HttpResponse, session: SessionStore) -> None:
    response.set_cookie(
        settings.SESSION_COOKIE_NAME,
        session.session_key or "",
        max_age=session.get_expiry_age(),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
