"""Finding accounts, and the links that open them."""

import hashlib
import re
from datetime import timedelta

from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from rolnegro.accounts.models import RESET_LINK_HOURS, FirstRunLink, ResetLink, User


def accounts() -> QuerySet[User]:
    return User.objects.order_by(Lower("username"))


def account_named(username: str) -> User | None:
    """The account with this name in any letter case. SQLite's `iexact` would not match "ángel" to "Ángel"."""
    return User.objects.filter(username__iregex=f"^{re.escape(User.normalize_username(username))}$").first()


def has_administrator() -> bool:
    return User.objects.filter(is_superuser=True, is_active=True).exists()


def opens_first_run(token: str) -> bool:
    link = FirstRunLink.objects.first()
    return link is not None and constant_time_compare(link.token, token) and not has_administrator()


def digest(token: str) -> str:
    """What is stored of a reset link, so that a copy of the database opens no account."""
    return hashlib.sha256(token.encode()).hexdigest()


def usable_reset_links(token: str) -> QuerySet[ResetLink]:
    """The link with this token, if it is unused and has neither expired nor been withdrawn."""
    oldest = timezone.now() - timedelta(hours=RESET_LINK_HOURS)
    return ResetLink.objects.filter(token_digest=digest(token), issued_at__gt=oldest)
