"""Django's sessions in the database, which last for as long as they are used.

Each is found by a prepared query, because every request looks one up.
"""

from datetime import datetime, timedelta
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from rolnegro.common.prepared import prepared

BETWEEN_EXTENSIONS = timedelta(days=1)


class SessionStore(db.SessionStore):
    _expires_at: datetime | None = None

    @property
    def is_due_an_extension(self) -> bool:
        """Whether a day has passed since it was last extended. A changed session is extended by being saved."""
        if self._expires_at is None or self.modified:
            return False
        return self.get_expiry_date() - self._expires_at >= BETWEEN_EXTENSIONS

    def extend(self) -> bool:
        """Move the expiry on, and say whether the session still exists. Another tab's changes to its data stay."""
        return bool(Session.objects.filter(pk=self.session_key).update(expire_date=self.get_expiry_date()))

    def load(self) -> dict[str, Any]:
        for session in _unexpired(self.session_key, timezone.now()):
            self._expires_at = session.expire_date
            return self.decode(session.session_data)
        return super().load()  # It finds none either, and forgets the key.


@prepared
def _unexpired(key: str | None, now: datetime) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key, expire_date__gt=now)
