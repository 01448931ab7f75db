"""A player drafts a character, and the GM approves it or returns it with a note."""

from collections.abc import Callable, Iterable, Mapping

from django.http import Http404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.creation import create_character
from rolnegro.characters.models import Character
from rolnegro.characters.new_sheets import NewSheets, Numbers, lost_choices
from rolnegro.characters.profiles import Profile
from rolnegro.characters.sheets import save_drafted_numbers
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused


@action("character.draft")
def save_draft(
    act: Act, key: str | None, profile: Profile, numbers: Mapping[str, Numbers], *, submit: bool
) -> str:
    """Save a draft, or with no `key` start one. `numbers` go by the code of the rule system.

    A system that is not named keeps its numbers, for when it is turned on again.
    Any draft can be saved, but only one that passes each system's checks can be sent to the GM.
    """
    if act.actor.is_spectator:
        raise Http404
    if key is None:
        character = create_character(act, name=profile.name, player=act.actor)
    else:
        character = queries.own(Reader(act.actor), key)
    if character.is_approved:
        raise Refused(_("The GM has already approved this character, so the draft can no longer change."))
    save_drafted_numbers(character, numbers)
    character.revision = new_key()
    character.status = Character.Status.SUBMITTED if submit else Character.Status.DRAFT
    if submit:
        NewSheets.of_draft(act, character).check(is_draft=True)
    profile.save_to(act, character)
    return character.key


@action("character.send_draft")
def send_draft(act: Act, key: str) -> str:
    """Send a draft to the GM as it was saved. One that has been sent already stays as it is."""
    character = queries.own(Reader(act.actor), key)
    if character.status == Character.Status.DRAFT:
        if lost_choices(character):
            raise Refused(_("The draft is no longer as you saved it. Edit it before you send it."))
        NewSheets.of_draft(act, character).check(is_draft=True)
        character.status, character.revision = Character.Status.SUBMITTED, new_key()
        character.save(update_fields=["status", "revision"])
    return key


@action("character.approve", gm_only=True)
def approve(
    act: Act, key: str, revision: str, extras: Iterable[Callable[[Act, Character], None]] = ()
) -> str:
    """Approve the `revision` of a draft that the GM read: they never approve numbers that they have not seen.

    Each of the `extras` does what was chosen in a field that a feature added.
    """
    character = _submitted(act, key, revision)
    if lost_choices(character):
        raise Refused(
            _("The draft is no longer as it was sent. Return it, so that its player can choose again.")
        )
    character.status, character.listed, character.gm_note = Character.Status.APPROVED, True, ""
    character.save(update_fields=["status", "listed", "gm_note"])
    NewSheets.of_draft(act, character).give_to(character)
    for save in extras:
        save(act, character)
    return key


@action("character.return", gm_only=True)
def return_draft(act: Act, key: str, revision: str, note: str) -> str:
    character = _submitted(act, key, revision)
    character.status, character.gm_note = Character.Status.DRAFT, note
    character.save(update_fields=["status", "gm_note"])
    return key


@action("character.delete_draft")
def delete_draft(act: Act, key: str) -> None:
    """Delete a draft, which has no part in the story. An approved character has, and is never deleted."""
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
