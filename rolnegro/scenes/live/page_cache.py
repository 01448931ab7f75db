"""Whole pages, and the cursors that polls ask about, for as long as nothing changes in their campaign."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from sys import getsizeof

from django.conf import settings
from django.contrib.messages import get_messages
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.translation import get_language

from rolnegro.accounts.models import User
from rolnegro.characters.audiences import Reader
from rolnegro.common.caches.memory import Memory
from rolnegro.common.keys import new_key

# Users' words cannot match: text has its "<" escaped, and an attribute its quotation marks.
_TOKEN = re.compile(rb'<input type="hidden" name="(csrfmiddlewaretoken|form_key)" value="\w+">')


@dataclass(frozen=True)
class CachedPage:
    """A page less its forms' tokens. Old ones would tell the reader that nothing had happened, even in secret."""

    parts: tuple[bytes, ...]
    """Markup, then a token's name, and so on in turn."""

    @classmethod
    def of(cls, page: bytes) -> "CachedPage":
        return cls(tuple(_TOKEN.split(page)))

    def for_request(self, request: HttpRequest) -> bytes:
        parts, csrf = list(self.parts), get_token(request)
        parts[1::2] = [
            b'<input type="hidden" name="%s" value="%s">'
            % (name, (new_key() if name == b"form_key" else csrf).encode())
            for name in parts[1::2]
        ]
        return b"".join(parts)


PAGES = Memory[CachedPage](megabytes=4, size_of=lambda drawn: sum(map(getsizeof, drawn.parts)))
CURSORS = Memory[str](megabytes=2, size_of=getsizeof)


def cursor_key(request: HttpRequest, reader: Reader) -> Hashable:
    """The key of a reader's cursor. The campaign was read first, so nothing kept under it is older than its edition."""
    campaign = reader.campaign
    return (campaign.key, campaign.edition, reader.member.key, reader.is_viewing_as, request.path)


def page_key(request: HttpRequest, reader: Reader, is_plain: Callable[[], bool]) -> Hashable | None:
    """The key of a page, or None if it says something once, or shows more than the game and its reader's account."""
    user = request.user
    assert isinstance(user, User)
    if settings.DEMO or user.has_reset_notice or len(get_messages(request)) or not is_plain():
        return None
    return (
        cursor_key(request, reader),
        (request.method, request.META.get("QUERY_STRING"), request.scheme, request.get_host()),
        (user.pk, user.username, user.unseen_alerts),
        (get_language(), timezone.get_current_timezone()),
        reader.campaign.date_of(timezone.now()),  # Absences begin and end at midnight.
    )
