"""Who sits at a table, which links lead to it, and who has applied."""

from django.db.models import QuerySet

from rolnegro.campaigns.models import Action, Application, Campaign, Invitation, Membership, Role


def seats(campaign: Campaign) -> QuerySet[Membership]:
    return campaign.memberships.filter(active=True).order_by("pk")


def is_last_gm(seat: Membership) -> bool:
    """Whether no other GM could run the campaign. A GM's seat with no working account does not count."""
    others = seats(seat.campaign).filter(role=Role.GM, user__is_active=True).exclude(pk=seat.pk)
    return seat.is_gm and not others.exists()


def acting_gm(campaign: Campaign) -> Membership | None:
    """The GM in whose name the site acts: the first of those whose seat has been taken."""
    return seats(campaign).filter(role=Role.GM, user__isnull=False).first()


def seat_of(user_id: int, campaign: Campaign) -> Membership | None:
    """An account's seat in a campaign, even if it has left it."""
    return campaign.memberships.filter(user=user_id).first()


def invitation_by(token: str) -> Invitation | None:
    return Invitation.objects.filter(token=token).select_related("campaign", "action__actor").first()


def open_invitations(member: Membership) -> QuerySet[Invitation]:
    """The links that still work. Only GMs see them."""
    found = member.campaign.invitations.filter(revoked=False).select_related("action__actor", "seat")
    return found.order_by("-pk") if member.is_gm else found.none()


def pitch_link(campaign: Campaign) -> Invitation | None:
    return campaign.invitations.filter(revoked=False).exclude(pitch="").first()


def free_seats(campaign: Campaign) -> int | None:
    """How many more players the table takes, or None if it has no limit. An unclaimed seat is kept for someone."""
    if campaign.most_players is None:
        return None
    return max(campaign.most_players - seats(campaign).filter(role=Role.PLAYER).count(), 0)


def has_room_for(invitation: Invitation) -> bool:
    """Whether the table can take whoever holds a link. Only a new seat for a player counts."""
    return invitation.role != Role.PLAYER or invitation.works_once or free_seats(invitation.campaign) != 0


def pending_applications(*campaigns: Campaign) -> QuerySet[Application]:
    """Those that await an answer, the oldest first. A campaign that never got one costs no query."""
    found = Application.objects.filter(
        seat__campaign__in=[one for one in campaigns if one.has_applications],
        state=Application.State.PENDING,
    )
    return found.select_related("seat__campaign").order_by("sequence")


def own_applications(user_id: int) -> QuerySet[Application]:
    return Application.objects.filter(seat__user=user_id).select_related("seat__campaign").order_by("pk")


def action_sent(user_id: int, form_key: str) -> Action | None:
    """What this account did with this form, from any seat that it has or had."""
    sent = Action.objects.filter(actor__user=user_id, form_key=form_key)
    return sent.select_related("actor__campaign").first()
