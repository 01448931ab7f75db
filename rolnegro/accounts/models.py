"""Accounts, and the one-time links that open them."""

import uuid
from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rolnegro.accounts.time_zones import validate_zone

RESET_LINK_HOURS = 48


def languages() -> list[tuple[str, str]]:
    return list(settings.LANGUAGES)


class User(AbstractUser):
    """An account. A superuser administers accounts, and has no rights in any game for being one."""

    key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    language = models.CharField(_("language"), max_length=8, blank=True, choices=languages)
    time_zone = models.CharField(_("time zone"), max_length=64, blank=True, validators=[validate_zone])
    # On the account itself, so that pages learn without a query that there is nothing to tell.
    has_reset_notice = models.BooleanField(default=False)
    has_applied = models.BooleanField(default=False)
    unseen_alerts = models.PositiveIntegerField(default=0)


class ResetLink(models.Model):
    """A password-reset link. The row outlives its use, as a record that the account's owner can read."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="reset_links")
    issued_by = models.CharField(max_length=150)
    issued_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True)
    # Blank once the link has been used or withdrawn.
    token_digest = models.CharField(max_length=64, blank=True, db_index=True)

    class Meta:
        ordering = ["-issued_at", "-pk"]

    def __str__(self) -> str:
        return f"{self.issued_by}, {self.issued_at:%Y-%m-%d %H:%M}"

    @property
    def expires_at(self) -> datetime:
        return self.issued_at + timedelta(hours=RESET_LINK_HOURS)


class FirstRunLink(models.Model):
    """The link that creates the first administrator. Using it deletes the row."""

    token = models.CharField(max_length=64)

    def __str__(self) -> str:
        return "first-run link"
