"""Deleting an account. What it wrote stays, on seats that have lost their name."""

from collections.abc import Collection
from functools import partial

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from rolnegro.accounts.models import ResetLink, User
from rolnegro.archive.register import TABLES
from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.write_path import Submission, begin, lock
from rolnegro.characters.actions.seating import leave
from rolnegro.erasure.copied_names import remove_copied_name
from rolnegro.erasure.queries import outlook
from rolnegro.images.models import Image
from rolnegro.jobs.models import Job

ROWS_AT_ONCE = 500


@transaction.atomic
def delete_account(user: User, *, campaigns_to_delete: Collection[str]) -> None:
    """A campaign goes with the account only if its key is given: its GM has been told that it would."""
    if not _lock_all(user):
        return
    ahead = outlook(user)
    if not ahead.is_clear:
        raise Refused(_("Your account cannot be deleted yet."))
    if any(campaign.key not in campaigns_to_delete for campaign in ahead.to_delete):
        raise Refused(
            _("The campaigns that would be deleted have changed. Check the list, and confirm again.")
        )

    jobs = Job.objects.filter(Q(user=user) | Q(member__campaign__in=ahead.to_delete))
    files = [name for names in jobs.values_list("source", "product") for name in names if name]
    files += Image.objects.filter(campaign__in=ahead.to_delete).values_list("file", flat=True)
    for name in files:
        transaction.on_commit(partial(default_storage.delete, name), robust=True)

    for campaign in ahead.to_delete:
        _delete_campaign(campaign)
    for seat in user.memberships.order_by("campaign"):
        _erase(seat)
    ResetLink.objects.filter(issued_by=user.username).update(issued_by="")
    _end_sessions(user)
    user.delete()


def _lock_all(user: User) -> bool:
    """Whether the account is still there. Campaigns come before accounts, as in every other write."""
    for campaign_id in user.memberships.order_by("campaign").values_list("campaign", flat=True):
        lock(campaign_id)
    list(user.jobs.select_for_update())
    # Of two administrators who leave at once, the second must find the first gone.
    accounts = User.objects.filter(Q(pk=user.pk) | Q(is_superuser=True)).order_by("pk")
    return user in accounts.select_for_update()


def _delete_campaign(campaign: Campaign) -> None:
    """Records protect what they point to, so they go from the last table back, and from the last row back."""
    campaign.invitations.all().delete()
    for table in reversed(TABLES):
        ids = list(table.rows(campaign.pk).reverse().values_list("pk", flat=True))
        for start in range(0, len(ids), ROWS_AT_ONCE):
            table.model._default_manager.filter(pk__in=ids[start : start + ROWS_AT_ONCE]).delete()


def _erase(seat: Membership) -> None:
    if seat.active:
        leave(Submission(seat))
    begin(lock(seat.campaign_id), seat, "member.erase", Submission(seat))
    remove_copied_name(seat)
    for personal in (seat.saved_drafts, seat.notifications, seat.unread):
        personal.all().delete()
    Membership.objects.filter(pk=seat.pk).update(
        user=None, name="", erased=True, away_from=None, away_until=None
    )


def _end_sessions(user: User) -> None:
    """A session names its account only inside its signed data, so each must be opened."""
    own = [
        session.pk
        for session in Session.objects.iterator()
        if session.get_decoded().get(SESSION_KEY) == str(user.pk)
    ]
    Session.objects.filter(pk__in=own).delete()
