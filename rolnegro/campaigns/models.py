"""A campaign, its seats, invitations and applications, and the record of each write to it."""

import secrets
from datetime import date, datetime
from typing import Any, NoReturn
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from rolnegro.accounts.time_zones import validate_zone
from rolnegro.campaigns.accents import Accent
from rolnegro.campaigns.automatic import Automatic, OnSilence
from rolnegro.campaigns.pace import Pace
from rolnegro.common.keys import Keyed, new_key

DELETED_ACCOUNT = _("Deleted account")


class Campaign(Keyed):
    title = models.CharField(max_length=120)
    synopsis = models.TextField(blank=True)
    content_warnings = models.TextField(blank=True, default="")
    most_players = models.PositiveSmallIntegerField(null=True, blank=True)  # No link seats any more.
    accent = models.CharField(max_length=16, choices=Accent, default=Accent.CRIMSON)
    # The key of one of its images. A foreign key would make each of the two tables need the other first.
    cover = models.CharField(max_length=32, blank=True, default="")
    sequence = models.BigIntegerField(default=0)  # Of its latest action. It counts secrets: never show it.
    # Names the present state of its whole game. It is random, so that a rollback or a restore repeats none.
    edition = models.CharField(max_length=32, default=new_key, editable=False)
    arriving = models.CharField(max_length=40, blank=True, default="")  # Names the import that is writing it.
    # Bytes of text that imports brought, for its GMs' quotas.
    imported_size = models.BigIntegerField(default=0)

    pace_hours = models.PositiveSmallIntegerField(null=True, blank=True)
    days_off = models.JSONField(default=list, blank=True)
    time_zone = models.CharField(max_length=64, default=Pace.zone, validators=[validate_zone])
    on_silence = models.CharField(max_length=16, choices=OnSilence, default=OnSilence.PLAY_SAFE)
    advances = models.BooleanField(default=False)  # Whether new encounters go on once nothing is owed.
    paused_at = models.DateTimeField(null=True, blank=True)
    has_passages = models.BooleanField(
        default=False
    )  # Whether a post ever had one. If not, search skips them.
    has_chapters = models.BooleanField(default=False)  # Whether it ever began one. If not, no page asks.
    has_languages = models.BooleanField(default=False)  # Whether it ever listed one. If not, no page asks.
    has_case = models.BooleanField(default=False)  # Whether its case file ever held anything. Never show it.
    has_applications = models.BooleanField(default=False)  # Whether it ever got one. If not, no page asks.

    rule_systems = models.JSONField(default=list)  # The codes of those that are on.
    stored_settings = models.JSONField(default=dict)  # Each system's, by its code, whether it is on or off.

    def __str__(self) -> str:
        return self.title

    @property
    def pace(self) -> Pace:
        return Pace(self.pace_hours, tuple(self.days_off), self.time_zone)

    def date_of(self, moment: datetime) -> date:
        return moment.astimezone(ZoneInfo(self.time_zone)).date()

    @cached_property
    def loaded_settings(self) -> dict[str, tuple[object, object]]:
        """The cache of `SystemSettings.of`: by system, the entry that it last loaded and the value that came of it."""
        return {}


class Role(models.TextChoices):
    GM = "gm", _("GM")
    PLAYER = "player", _("Player")
    SPECTATOR = "spectator", _("Spectator")


class Membership(Keyed):
    """A seat at a table. Authorship points here, so the row outlives both its removal and its account.

    Someone who applies gets one that is not `active` and has no name, until they are accepted.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="memberships")
    name = models.CharField(max_length=150)
    role = models.CharField(max_length=16, choices=Role)
    active = models.BooleanField(default=True)
    is_newcomer = models.BooleanField(default=False)  # They have joined, and not yet posted as a character.
    # Its account was deleted. It has no name, and nobody can take it.
    erased = models.BooleanField(default=False)
    # The sequence at which a GM last removed them or changed their role. No older link can undo that.
    links_from = models.BigIntegerField(default=0)
    # The sequence at which a post was last taken from their sight, or a passage of theirs changed. No post shows it.
    last_loss = models.BigIntegerField(default=0)
    # The first and the last day of an absence, in the campaign's zone.
    away_from = models.DateField(null=True)
    away_until = models.DateField(null=True)
    # The seat that its account has claimed, to which what was written from this one is still being moved.
    merging_into = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "campaign"], name="one_seat_each")]

    def __str__(self) -> str:
        """The name to show, in the reader's language if it has been erased."""
        return str(DELETED_ACCOUNT) if self.erased else self.name

    @property
    def is_unclaimed(self) -> bool:
        """Whether the seat came with an imported campaign, and waits for someone to take it."""
        return self.active and self.user_id is None and not self.erased

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def is_spectator(self) -> bool:
        return self.role == Role.SPECTATOR

    def is_away(self, day: date) -> bool:
        return bool(self.away_from and self.away_until and self.away_from <= day <= self.away_until)


class AppendOnly(models.Model):
    """A record of what happened, which the site can add to and never rewrite."""

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError(f"a {type(self).__name__} cannot be edited")
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be deleted")


class Action(models.Model):
    """One write to a game. `result` is the key of what it made, for a form that arrives twice."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="actions")
    sequence = models.BigIntegerField()
    actor = models.ForeignKey(Membership, models.RESTRICT, related_name="actions", db_index=False)
    verb = models.CharField(max_length=40)
    form_key = models.CharField(max_length=64)
    result = models.CharField(max_length=64, blank=True)
    automatic = models.CharField(max_length=16, choices=Automatic, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "sequence"], name="one_action_at_a_time"),
            models.UniqueConstraint(fields=["actor", "form_key"], name="a_form_acts_once"),
        ]
        indexes = [models.Index(fields=["actor", "at"])]

    def __str__(self) -> str:
        return f"{self.sequence}: {self.verb}"


def new_token() -> str:
    return secrets.token_hex(16)


class Admission(models.TextChoices):
    """How the link to a campaign's pitch admits players."""

    AT_ONCE = "at_once", _("Whoever opens it can join at once")
    BY_APPLICATION = "by_application", _("Whoever opens it can apply, and I accept or decline")


class Invitation(Keyed):
    """A link that seats whoever holds it. The `token` is the secret in the link; the key only names the row."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    action = models.ForeignKey(Action, models.RESTRICT, related_name="+")
    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    role = models.CharField(max_length=16, choices=Role)
    revoked = models.BooleanField(default=False)
    # The unclaimed seat that it hands over, in place of a new one.
    seat = models.ForeignKey(Membership, models.CASCADE, null=True, related_name="+")
    # Blank unless its page shows the campaign's pitch.
    pitch = models.CharField(max_length=16, choices=Admission, blank=True, default="")

    def __str__(self) -> str:
        return f"invitation {self.key}"

    @property
    def takes_applications(self) -> bool:
        return self.pitch == Admission.BY_APPLICATION

    @property
    def works_once(self) -> bool:
        """Whether one use spends it. A GM reads every secret, and a given seat holds only one person."""
        return self.role == Role.GM or self.seat_id is not None

    def admits(self, former_seat: Membership | None) -> bool:
        if self.seat and not self.seat.is_unclaimed:
            return False
        return not self.revoked and (former_seat is None or self.action.sequence > former_seat.links_from)


class Application(Keyed):
    """Someone's request to play. A seat has one at most, which applying again reuses. It outlives its link."""

    class State(models.TextChoices):
        PENDING = "pending"
        WITHDRAWN = "withdrawn"
        ACCEPTED = "accepted"
        DECLINED = "declined"

    seat = models.OneToOneField(Membership, models.CASCADE, related_name="application")
    name = models.CharField(max_length=150)
    state = models.CharField(max_length=16, choices=State)
    message = models.TextField(blank=True)
    reply = models.TextField(blank=True)  # The GM's, on declining it.
    sequence = models.BigIntegerField()  # Of the action that gave it its state.

    def __str__(self) -> str:
        return f"application {self.key}"

    @property
    def is_pending(self) -> bool:
        return self.state == self.State.PENDING

    @property
    def is_declined(self) -> bool:
        return self.state == self.State.DECLINED
