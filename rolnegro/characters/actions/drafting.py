"""A player drafts a character, and the GM approves it or returns it with a note."""

from collections.abc import Mapping

from django.http import Http404
from django.utils.translation import gettext as _

from combat.new_characters import cost, overspent
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.creation import create_character, start_sheets
from rolnegro.characters.models import RATINGS, Character
from rolnegro.characters.profiles import Profile
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from sombra.new_sheets import check_complete
from sombra.sheets import Sheet


@action("character.draft")
def save_draft(
    act: Act,
    key: str | None,
    profile: Profile,
    ratings: Mapping[str, int],
    *,
    submit: bool,
    scores: Mapping[str, int] | None = None,
) -> str:
    """With no `key` it starts a new one. Over the budget, or short of an attribute, it can only be saved."""
    if act.actor.is_spectator:
        raise Http404
    if key is None:
        character = create_character(act, name=profile.name, player=act.actor)
    else:
        character = queries.own(Reader(act.actor), key)
    if character.is_approved:
        raise Refused(_("The GM has already approved this character, so the draft can no longer change."))
    character.stored_draft, character.revision = RATINGS.dump(dict(ratings)), new_key()
    character.stored_sombra_draft = RATINGS.dump(dict(scores or {}))
    character.status = Character.Status.SUBMITTED if submit else Character.Status.DRAFT
    if submit and overspent(character.drafted_ratings, act.campaign.point_budget):
        message = _(
            "The ratings add up to %(spent)d, and the budget is %(budget)d. Lower some, or save the draft."
        )
        raise Refused(
            message % {"spent": cost(character.drafted_ratings), "budget": act.campaign.point_budget}
        )
    if submit:
        check_complete(character.drafted_scores, act.campaign.sombra)
    profile.save_to(act, character)
    return character.key


@action("character.approve", gm_only=True)
def approve(act: Act, key: str, revision: str) -> str:
    """`revision` names the draft that the GM read: they never approve numbers that they have not seen."""
    character = _submitted(act, key, revision)
    character.status, character.listed, character.gm_note = Character.Status.APPROVED, True, ""
    character.save(update_fields=["status", "listed", "gm_note"])
    start_sheets(act, character, character.drafted_ratings, Sheet(character.drafted_scores))
    return key


@action("character.return", gm_only=True)
def return_draft(act: Act, key: str, revision: str, note: str) -> str:
    character = _submitted(act, key, revision)
    character.status, character.gm_note = Character.Status.DRAFT, note
    character.save(update_fields=["status", "gm_note"])
    return key


@action("character.delete_draft")
def delete_draft(act: Act, key: str) -> None:
    """A draft has no part in the story. An approved character has, and is never deleted."""
    character = queries.controlled(Reader(act.actor), key)
    if character.is_approved:
        raise Refused(_("This character has been approved, and cannot be deleted."))
    audience = character.own_audience
    character.delete()
    audience.delete()


def _submitted(act: Act, key: str, revision: str) -> Character:
    character = queries.known(Reader(act.actor), key)
    if not character.awaits_approval:
        raise Refused(_("This character is no longer awaiting approval."))
    if character.revision != revision:
        raise Refused(_("The player changed the draft after you opened it. Read it again, as it is now."))
    return character
