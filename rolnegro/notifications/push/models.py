from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import models
from django.utils import timezone

from rolnegro.common.keys import Keyed

ENDPOINT_LENGTH = 2000


class SigningKey(models.Model):
    """The site's one VAPID key. Every subscription is bound to it, so all servers share it and it never changes."""

    secret = models.CharField(max_length=64)

    def __str__(self) -> str:
        return "VAPID key"


class Device(Keyed):
    """A browser that takes one account's pushes. It hangs from its sign-in, so signing out deletes it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="devices")
    sign_in = models.OneToOneField(Session, models.CASCADE, related_name="+")
    name = models.CharField(max_length=40, blank=True)
    endpoint = models.CharField(max_length=ENDPOINT_LENGTH, unique=True)
    p256dh = models.CharField(max_length=90)
    auth = models.CharField(max_length=24)
    added_at = models.DateTimeField(default=timezone.now)
    # Its push service no longer knows the subscription. The row stays so that the browser may renew it.
    lapsed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name
