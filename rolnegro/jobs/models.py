from django.conf import settings
from django.db import models
from django.utils import timezone

from rolnegro.campaigns.models import Membership
from rolnegro.common.keys import Keyed


class Job(Keyed):
    """Long work that someone asked for, which the clock does. One with a `member` is theirs only in that role."""

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="jobs")
    member = models.ForeignKey(Membership, models.CASCADE, null=True, related_name="jobs")
    role = models.CharField(max_length=16, blank=True)
    kind = models.CharField(max_length=32)
    form_key = models.CharField(max_length=64)
    language = models.CharField(max_length=8)
    zone = models.CharField(max_length=64)
    terms = models.JSONField(default=dict)
    source = models.FileField(blank=True)
    asked_at = models.DateTimeField(default=timezone.now)

    state = models.CharField(max_length=8, choices=State, default=State.QUEUED, db_index=True)
    alive_at = models.DateTimeField(null=True)
    percent = models.PositiveSmallIntegerField(default=0)

    product = models.FileField(blank=True)
    product_name = models.CharField(max_length=200, blank=True)
    destination = models.CharField(max_length=200, blank=True)  # A page that shows what it did.
    failure = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "form_key"], name="a_job_is_asked_once")]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"

    @property
    def is_over(self) -> bool:
        return self.state in (self.State.DONE, self.State.FAILED)
