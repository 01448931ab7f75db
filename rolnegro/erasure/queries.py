"""What deleting an account would do, and what stands in its way."""

from dataclasses import dataclass

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.queries import is_last_gm, seats
from rolnegro.jobs.models import Job


@dataclass(frozen=True)
class DeletionPlan:
    to_pass_on: list[Campaign]
    """Campaigns where others sit, who would be left with no GM."""
    to_delete: list[Campaign]
    """Campaigns where nobody else sits. An unclaimed seat is nobody."""
    is_only_administrator: bool
    has_running_job: bool

    @property
    def is_clear(self) -> bool:
        return not (self.to_pass_on or self.is_only_administrator or self.has_running_job)


def deletion_plan(user: User) -> DeletionPlan:
    to_pass_on: list[Campaign] = []
    to_delete: list[Campaign] = []
    for seat in user.memberships.filter(active=True).select_related("campaign").order_by("pk"):
        if is_last_gm(seat):
            others = seats(seat.campaign).filter(user__isnull=False).exclude(pk=seat.pk)
            (to_pass_on if others.exists() else to_delete).append(seat.campaign)
    administrators = User.objects.filter(is_superuser=True, is_active=True).exclude(pk=user.pk)
    return DeletionPlan(
        to_pass_on,
        to_delete,
        is_only_administrator=user.is_superuser and not administrators.exists(),
        has_running_job=user.jobs.filter(state=Job.State.RUNNING).exists(),
    )
