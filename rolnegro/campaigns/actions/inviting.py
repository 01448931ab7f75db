"""Invitation links, and joining by one."""

from django.db import transaction
from django.shortcuts import get_object_or_404

from rolnegro.accounts.models import User
from rolnegro.campaigns import queries
from rolnegro.campaigns.models import Invitation, Membership, Role
from rolnegro.campaigns.write_path import Act, Submission, action, begin, lock


class DeadInvitation(Exception):
    """It gives no reason: a revoked link, a spent one and one that never existed look the same."""


@action("invitation.create", gm_only=True)
def invite(act: Act, role: Role) -> str:
    return Invitation.objects.create(campaign=act.campaign, action=act.action, role=role).key


@action("invitation.revoke", gm_only=True)
def revoke(act: Act, key: str) -> None:
    invitation = get_object_or_404(act.campaign.invitations, key=key)
    invitation.revoked = True
    invitation.save(update_fields=["revoked"])


@transaction.atomic
def join(user: User, token: str) -> Membership:
    """A link changes nothing for someone who is already seated, so joining twice is joining once.

    Someone who comes back gets their old seat, and with it the authorship of what they wrote.
    """
    invitation = queries.invitation_by(token)
    if invitation is None:
        raise DeadInvitation
    campaign = lock(invitation.campaign_id)
    invitation.refresh_from_db(fields=["revoked"])
    seat = queries.seat_of(user.pk, campaign)
    if seat and seat.active:
        return seat
    if not invitation.admits(seat):
        raise DeadInvitation
    seat = seat or Membership(campaign=campaign, user=user)
    seat.name, seat.role, seat.active = user.username, invitation.role, True
    seat.save()
    begin(campaign, seat, "member.join", Submission(seat))
    if invitation.works_once:
        invitation.revoked = True
        invitation.save(update_fields=["revoked"])
    return seat
