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
from rolnegro.campaigns.models import Application, Campaign, Membership
from rolnegro.campaigns.write_path import Submission, begin, lock
from rolnegro.case.models import Opened
from rolnegro.common.outages.batches import each_batch, with_rests
from rolnegro.common.refusals import Refused
from rolnegro.erasure.copied_names import remove_copied_name
from rolnegro.erasure.queries import deletion_plan
from rolnegro.jobs.models import Job
from rolnegro.members.actions.seating import leave
from rolnegro.members.merging_seats import finish_merges
from rolnegro.transfer.archive.discarding import mark_for_deletion


def delete_account(user: User, *, campaigns_to_delete: Collection[str]) -> None:
    """Delete an account. A campaign goes with it only if its key is given: its GM has been told that it would.

    It leaves one table at a time, and the account goes last. So if this is cut short, asking again finishes it.
    """
    doomed = _agreed(user, campaigns_to_delete)
    for seat in with_rests(user.memberships.exclude(campaign__in=doomed).order_by("campaign")):
        _erase(seat)
    sessions = _sessions(user)
    with transaction.atomic():
        if _lock_all(user):
            _close(user, _agreed(user, campaigns_to_delete))
            Session.objects.filter(pk__in=sessions).delete()


def _agreed(user: User, keys: Collection[str]) -> list[Campaign]:
    """The campaigns that go with the account, if nothing stands in its way."""
    plan = deletion_plan(user)
    if not plan.is_clear:
        raise Refused(_("Your account cannot be deleted yet."))
    if any(campaign.key not in keys for campaign in plan.to_delete):
        raise Refused(
            _("The campaigns that would be deleted have changed. Check the list, and confirm again.")
        )
    return plan.to_delete


def _close(user: User, doomed: list[Campaign]) -> None:
    jobs = Job.objects.filter(Q(user=user) | Q(member__campaign__in=doomed))
    for name in [name for names in jobs.values_list("source", "product") for name in names if name]:
        transaction.on_commit(partial(default_storage.delete, name), robust=True)
    for campaign in doomed:
        mark_for_deletion(campaign)
    for seat in user.memberships.order_by("campaign"):  # Taken, or joined by somebody, in the last moment.
        _erase(seat)
    ResetLink.objects.filter(issued_by=user.username).update(issued_by="")
    user.delete()


def _lock_all(user: User) -> bool:
    """Lock the account, and say whether it is still there. Campaigns are locked first, as in every other write."""
    for campaign_id in user.memberships.order_by("campaign").values_list("campaign", flat=True):
        lock(campaign_id)
    list(user.jobs.select_for_update())
    # Of two administrators who leave at once, the second must find the first gone.
    accounts = User.objects.filter(Q(pk=user.pk) | Q(is_superuser=True)).order_by("pk")
    return user in accounts.select_for_update()


def _erase(seat: Membership) -> None:
    """Leave a seat and take its name off. Each step asks how it stands, since the form may have been sent twice."""
    unerased = Membership.objects.filter(pk=seat.pk, erased=False)
    with transaction.atomic():
        lock(seat.campaign_id)
        if unerased.filter(active=True).exists():
            leave(Submission(seat))
        Application.objects.filter(seat=seat).delete()
    finish_merges(seat)
    remove_copied_name(seat)
    for personal in (seat.saved_drafts, seat.notifications, seat.unread, Opened.objects.filter(member=seat)):
        for batch in each_batch(personal.all()):
            batch.delete()
    with transaction.atomic():
        campaign = lock(seat.campaign_id)
        if unerased.update(user=None, name="", erased=True, away_from=None, away_until=None):
            begin(campaign, seat, "member.erase", Submission(seat))


def _sessions(user: User) -> list[str]:
    """The keys of an account's sessions. Each names its account only inside its signed data, so all are opened."""
    everyones = Session.objects.iterator()
    return [one.pk for one in everyones if one.get_decoded().get(SESSION_KEY) == str(user.pk)]
