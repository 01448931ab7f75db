"""Applying for a seat, and the GM's answer. An applicant's seat is not active, so it opens nothing."""

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.accounts.models import User
from rolnegro.campaigns import queries
from rolnegro.campaigns.models import Application, Campaign, Membership, Role
from rolnegro.campaigns.write_path import Act, Submission, a_minute_ago, action, begin, check_write_rate, lock
from rolnegro.common.refusals import Refused
from rolnegro.members.actions.inviting import locked_invitation, require_open, seat_account

MOST_PENDING = 50
State = Application.State


@transaction.atomic
def apply(user: User, token: str, message: str) -> Membership:
    """Apply by a link, and give the account's seat. It changes nothing for someone who is already seated.

    While an application is pending, another only replaces its words, and the GM is not told again.
    """
    invitation = locked_invitation(token)
    campaign = invitation.campaign
    seat = queries.seat_of(user.pk, campaign)
    if seat and seat.active:
        return seat
    pending = queries.pending_applications(campaign)
    if application := pending.filter(seat__user=user).first():
        if message != application.message:
            _record(campaign, application.seat, "application.reword")
            application.message = message
            application.save(update_fields=["message"])
        return application.seat
    require_open(invitation, seat)
    if pending.count() >= MOST_PENDING:
        too_many = _("The GM has %(limit)d applications to answer, which is the limit. Try again later.")
        raise Refused(too_many % {"limit": MOST_PENDING})
    seat = seat or campaign.memberships.create(user=user, role=Role.PLAYER, active=False)
    sequence = _record(campaign, seat, "application.send")
    sent = {
        "name": user.username,
        "state": State.PENDING,
        "message": message,
        "reply": "",
        "sequence": sequence,
    }
    Application.objects.update_or_create(seat=seat, defaults=sent)
    Campaign.objects.filter(pk=campaign.pk).update(has_applications=True)
    User.objects.filter(pk=user.pk).update(has_applied=True)
    return seat


@transaction.atomic
def withdraw(user: User, key: str) -> None:
    """Withdraw an application, unless it has been answered or withdrawn already. Its words are kept for the next."""
    own = queries.own_applications(user.pk)
    campaign = lock(get_object_or_404(own, key=key).seat.campaign_id)
    if application := own.filter(key=key, state=State.PENDING).first():
        _settle(application, State.WITHDRAWN, _record(campaign, application.seat, "application.withdraw"))


@action("application.accept", gm_only=True)
def accept(act: Act, key: str) -> str:
    application = _pending(act, key)
    if queries.free_seats(act.campaign) == 0:
        raise Refused(
            _("The table is full. To accept someone else, raise the number of players in the pitch.")
        )
    assert application.seat.user
    seat_account(application.seat, application.seat.user, Role.PLAYER)
    _settle(application, State.ACCEPTED, act.sequence)
    return key


@action("application.decline", gm_only=True)
def decline(act: Act, key: str, reply: str) -> str:
    """Decline an application. As after a removal, no link made until now takes another from that account."""
    application = _pending(act, key)
    application.seat.links_from, application.reply = act.sequence, reply
    application.seat.save(update_fields=["links_from"])
    _settle(application, State.DECLINED, act.sequence)
    return key


def _pending(act: Act, key: str) -> Application:
    if application := queries.pending_applications(act.campaign).filter(key=key).first():
        return application
    raise Refused(_("That application has been withdrawn, or has its answer already."))


def _settle(application: Application, state: State, sequence: int) -> None:
    application.state, application.sequence = state, sequence
    application.save()


def _record(campaign: Campaign, seat: Membership, verb: str) -> int:
    """Record an applicant's action, which `@action` would refuse, and give its sequence."""
    check_write_rate(seat.actions.filter(at__gt=a_minute_ago()).count())
    return begin(campaign, seat, verb, Submission(seat)).sequence
