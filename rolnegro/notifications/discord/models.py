from django.db import models

from rolnegro.campaigns.models import Campaign

THREAD_LENGTH = 20


class WebhookFailure(models.TextChoices):
    GONE = "gone"
    NOT_ALLOWED = "not_allowed"
    NO_ANSWER = "no_answer"
    BUSY = "busy"
    REFUSED = "refused"


class Webhook(models.Model):
    """A campaign's Discord channel. Whoever has the address can post there, so no page shows it."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="webhook")
    address = models.CharField(max_length=320)
    language = models.CharField(max_length=8)
    # The id of the thread that the site opened, if the channel is a forum.
    thread = models.CharField(max_length=THREAD_LENGTH, blank=True, default="")

    # The list's occasions (`listing.py`) when it was last looked at, and those that a message has carried.
    noticed = models.JSONField(default=list)
    told = models.JSONField(default=list)
    # Discord's rate limit: nothing is sent before then.
    quiet_until = models.DateTimeField(null=True)

    sent_at = models.DateTimeField(null=True)
    # Of the latest attempt.
    failure = models.CharField(max_length=12, choices=WebhookFailure, blank=True)
    failure_status = models.PositiveSmallIntegerField(null=True)
    failed_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"webhook of {self.campaign}"

    @property
    def is_off(self) -> bool:
        return self.failure == WebhookFailure.GONE

    @property
    def ending(self) -> str:
        """Enough of the address to tell it from another."""
        return self.address.partition("?")[0][-4:]
