"""Changing a member's role, removing them, and leaving. Whoever stops playing leaves their characters to the GM."""

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Membership, Role
from rolnegro.campaigns.queries import is_last_gm, seats
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import missed_stretches
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused


@action("member.change_role", gm_only=True)
def change_role(act: Act, key: str, role: Role) -> None:
    seat = get_object_or_404(seats(act.campaign), key=key)
    if role == seat.role:
        return
    _step_down(act, seat)
    if role == Role.SPECTATOR:
        _pass_characters_to_the_gm(act, seat)
    seat.role, seat.links_from = role, act.sequence
    seat.save(update_fields=["role", "links_from"])


@action("member.remove", gm_only=True)
def remove(act: Act, key: str, *, revoke_links: bool) -> None:
    """Remove a member. No link made until now admits their account again; `revoke_links` keeps out a new one too."""
    seat = get_object_or_404(seats(act.campaign), key=key)
    seat.links_from = act.sequence
    _unseat(act, seat)
    if revoke_links:
        act.campaign.invitations.update(revoked=True)


@action("member.leave")
def leave(act: Act) -> str:
    """Returns a name for this departure, by which `news.py` tells the GMs of it."""
    _unseat(act, act.actor)
    return f"{act.actor.key}-{act.sequence}"


def _unseat(act: Act, seat: Membership) -> None:
    _step_down(act, seat)
    _pass_characters_to_the_gm(act, seat)
    seat.active = False
    seat.save(update_fields=["active", "links_from"])


def _step_down(act: Act, seat: Membership) -> None:
    """Refuse to lose the last GM, and revoke the links that would give a seat its role back.

    Those are any link to this very seat, and for a GM, who has seen them all, every link that makes a GM.
    """
    if is_last_gm(seat):
        message = _("%(name)s is the only GM, and a campaign needs one. Make someone else a GM first.")
        raise Refused(message % {"name": seat.name})
    act.campaign.invitations.filter(seat=seat).update(revoked=True)
    if seat.is_gm:
        act.campaign.invitations.filter(role=Role.GM).update(revoked=True)


def _pass_characters_to_the_gm(act: Act, seat: Membership) -> None:
    for character in seat.characters.filter(status=Character.Status.APPROVED):
        missed_stretches.note_handover(act, character)
    seat.characters.filter(status=Character.Status.SUBMITTED).update(status=Character.Status.DRAFT)
    seat.characters.update(player=None)
