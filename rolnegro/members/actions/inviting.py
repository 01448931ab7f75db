"""Invitation links, and joining by one."""

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.accounts.models import User
from rolnegro.campaigns import queries
from rolnegro.campaigns.models import Application, Invitation, Membership, Role
from rolnegro.campaigns.write_path import Act, Submission, action, begin, lock
from rolnegro.common.refusals import Refused
from rolnegro.members.merging_seats import begin_merge, finish_merges


class DeadInvitation(Exception):
    """A link that admits nobody. It gives no reason: a revoked, a spent and a made-up one look the same."""


@action("invitation.create", gm_only=True)
def invite(act: Act, role: Role) -> str:
    return Invitation.objects.create(campaign=act.campaign, action=act.action, role=role).key


@action("invitation.create", gm_only=True)
def invite_to_seat(act: Act, key: str) -> str:
    """Make a link to an unclaimed seat. A seat has one link at a time, so it replaces the last."""
    seat = get_object_or_404(queries.seats(act.campaign), key=key)
    if not seat.is_unclaimed:
        raise Refused(_("%(name)s has already taken that seat.") % {"name": seat})
    act.campaign.invitations.filter(seat=seat).update(revoked=True)
    return Invitation.objects.create(campaign=act.campaign, action=act.action, role=seat.role, seat=seat).key


@action("invitation.revoke", gm_only=True)
def revoke(act: Act, key: str) -> None:
    invitation = get_object_or_404(act.campaign.invitations, key=key)
    invitation.revoked = True
    invitation.save(update_fields=["revoked"])


def join(user: User, token: str) -> Membership:
    """Seat an account by a link. It changes nothing for someone already seated, so joining twice is joining once.

    Someone who comes back gets their old seat, and with it the authorship of what they wrote.
    """
    seat = _take_seat(user, token)
    finish_merges(seat)
    return seat


@transaction.atomic
def _take_seat(user: User, token: str) -> Membership:
    invitation = locked_invitation(token)
    campaign = invitation.campaign
    seat = queries.seat_of(user.pk, campaign)
    if seat and seat.active:
        return seat
    require_open(invitation, seat)
    if invitation.takes_applications:
        raise Refused(_("The GM now chooses who joins this table. Send an application instead."))
    if seat:
        Application.objects.filter(seat=seat).delete()
    if invitation.seat:
        if seat:
            begin_merge(seat, into=invitation.seat)
        seat = invitation.seat
    seat = seat or Membership(campaign=campaign)
    seat_account(seat, user, invitation.role)
    begin(campaign, seat, "member.join", Submission(seat))
    if invitation.works_once:
        invitation.revoked = True
        invitation.save(update_fields=["revoked"])
    return seat


def locked_invitation(token: str) -> Invitation:
    """A link as it stands once its campaign is locked."""
    invitation = queries.invitation_by(token)
    if invitation is None:
        raise DeadInvitation
    campaign = lock(invitation.campaign_id)
    invitation.refresh_from_db(fields=["revoked", "pitch"])
    invitation.campaign = campaign
    return invitation


def require_open(invitation: Invitation, former_seat: Membership | None) -> None:
    if not invitation.admits(former_seat):
        raise DeadInvitation
    if not queries.has_room_for(invitation):
        raise Refused(_("The last free seat has just been taken."))


def seat_account(seat: Membership, user: User, role: str) -> None:
    """Give a seat to an account. Whoever claims one that came with the campaign is no newcomer to it."""
    seat.is_newcomer = seat.pk is None or not seat.active
    seat.user, seat.name, seat.role, seat.active = user, user.username, role, True
    seat.save()
