from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Action, Application, Campaign, Membership, new_token
from rolnegro.characters.models import Character
from rolnegro.common.keys import Keyed
from rolnegro.notifications.discord.models import Webhook as Webhook
from rolnegro.notifications.mail.models import MailRefusal as MailRefusal
from rolnegro.notifications.push.models import Device as Device
from rolnegro.scenes.models import Post, Prompt


class Watermark(models.Model):
    """The last of a campaign's actions that has been turned into notifications."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="watermark")
    sequence = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"gathered up to {self.sequence}"


class NotificationKind(models.TextChoices):
    """What a notification is about. The most pressing come first."""

    NUDGE = "nudge"
    REMINDER = "reminder"
    TURN = "turn"
    STUCK = "stuck"
    AUTOMATIC = "automatic"
    LAPSED = "lapsed"
    WEBHOOK = "webhook"
    LEFT = "left"
    DRAFT = "draft"
    APPLICATION = "application"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    REQUEST = "request"
    RETURNED = "returned"
    APPROVED = "approved"
    GIVEN = "given"
    REQUEST_RETURNED = "request_returned"
    REQUEST_APPROVED = "request_approved"
    GEAR_ASKED = "gear_asked"
    GEAR_DECLINED = "gear_declined"
    GEAR_GRANTED = "gear_granted"
    AWARD = "award"
    PRIVATE = "private"
    MENTION = "mention"
    POSTS = "posts"


CALLS = (NotificationKind.NUDGE, NotificationKind.REMINDER, NotificationKind.TURN)
"""The kinds that ask someone for a decision of their own."""

MISSES = (NotificationKind.AUTOMATIC, NotificationKind.LAPSED)
"""The kinds that tell of a missed deadline: the decision was made for its player, or was dropped."""


class Notification(models.Model):
    """One thing to tell a member.

    It holds no words, and proves nothing about access: `relevance.py` decides each time that it is told.
    """

    member = models.ForeignKey(Membership, models.CASCADE, related_name="notifications", db_index=False)
    kind = models.CharField(max_length=16, choices=NotificationKind)
    cause = models.CharField(max_length=64)  # Names the occasion, so that it is told once.
    prompt = models.ForeignKey(Prompt, models.CASCADE, null=True, related_name="notifications")
    post = models.ForeignKey(Post, models.CASCADE, null=True, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    application = models.ForeignKey(Application, models.CASCADE, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now, db_index=True)
    seen = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "kind", "cause"], name="told_once")]
        indexes = [
            models.Index(fields=["member"], condition=models.Q(seen=False), name="unseen_notifications")
        ]

    def __str__(self) -> str:
        return f"{self.kind} for {self.member}"


class Nudge(models.Model):
    action = models.ForeignKey(Action, models.CASCADE, related_name="+")
    prompt = models.ForeignKey(Prompt, models.CASCADE, related_name="nudges")

    def __str__(self) -> str:
        return f"nudge about {self.prompt}"


class Delivery(Keyed):
    """A message yet to be sent, and worded only then. `target` means whatever its channel likes."""

    channel = models.CharField(max_length=16)
    target = models.CharField(max_length=64, blank=True)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")
    notifications = models.ManyToManyField(Notification, related_name="+")
    attempts = models.PositiveIntegerField(default=0)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)  # While leased, when the lease ends.
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"delivery {self.key} by {self.channel}"


class Frequency(models.TextChoices):
    AT_ONCE = "at_once", _("At once")
    DAILY = "daily", _("One digest each morning")
    NEVER = "never", _("Send me no mail")


class Preferences(models.Model):
    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    every_post = models.BooleanField(default=False)
    # The browser's, for an account that follows it: no browser is there when a message is worded.
    language = models.CharField(max_length=8, blank=True)
    time_zone = models.CharField(max_length=64, blank=True)

    address = models.EmailField(blank=True)
    confirmed = models.BooleanField(default=False)
    frequency = models.CharField(max_length=8, choices=Frequency, default=Frequency.AT_ONCE)
    # Both are replaced with the address, so that a link works only for the address that got it.
    confirm_token = models.CharField(max_length=32, unique=True, default=new_token)
    leave_token = models.CharField(max_length=32, unique=True, default=new_token)
    asked_at = models.DateTimeField(null=True)  # For the latest link. None if its mail was refused.
    digest_at = models.DateTimeField(null=True, db_index=True)  # When the next is due.
    digested_to = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"preferences of {self.user}"
