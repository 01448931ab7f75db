"""The GM's say in which characters there are, who knows of them and who plays them."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Membership, Role
from rolnegro.campaigns.queries import seats
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import missed_stretches, queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.creation import create_character
from rolnegro.characters.models import Character
from rolnegro.characters.new_sheets import NewSheets, Numbers
from rolnegro.characters.profiles import Profile
from rolnegro.common.refusals import Refused


@action("character.create", gm_only=True)
def add_character(
    act: Act,
    profile: Profile,
    numbers: Mapping[str, Numbers],
    *,
    player: str | None = None,
    listed: bool = False,
    templates: Mapping[str, str] | None = None,
) -> str:
    """Make a character who needs no approval and keeps to no budget. A player's character is always listed.

    `player` is a seat's key. `numbers` and `templates` go by the code of the rule system.
    """
    seat, sheets = _player(act, player), NewSheets(act, numbers, templates or {})
    sheets.check(is_draft=False)
    character = create_character(
        act, name=profile.name, player=seat, status=Character.Status.APPROVED, listed=listed or bool(seat)
    )
    profile.save_to(act, character)
    sheets.give_to(character)
    return character.key


@action("character.hand_over", gm_only=True)
def hand_over(act: Act, key: str, player: str | None) -> str:
    """Give a character, with all that they have read, to another seat. With no `player` the GM takes them."""
    character, seat = queries.known(Reader(act.actor), key), _player(act, player)
    if seat == character.player:
        return ""
    if character.is_approved:
        missed_stretches.note_handover(act, character)
    character.player = seat
    if not character.is_approved:
        character.status = Character.Status.DRAFT
    elif seat:
        character.listed = True
    character.save(update_fields=["player", "status", "listed"])
    return key


@action("character.list", gm_only=True)
def set_listed(act: Act, key: str, *, listed: bool) -> None:
    character = queries.approved(Reader(act.actor), key)
    if character.player and not listed:
        raise Refused(_("The whole table knows a player’s character. Only the GM’s can be hidden."))
    character.listed = listed
    character.save(update_fields=["listed"])


def _player(act: Act, key: str | None) -> Membership | None:
    if not key:
        return None
    seat = seats(act.campaign).exclude(role=Role.SPECTATOR).filter(key=key).first()
    if seat is None:
        raise Refused(_("That person no longer plays at this table."), field="player")
    return seat
