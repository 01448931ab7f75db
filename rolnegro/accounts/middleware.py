from collections.abc import Callable
from urllib.parse import unquote

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation

from rolnegro.accounts.models import User
from rolnegro.accounts.time_zones import known_zones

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
