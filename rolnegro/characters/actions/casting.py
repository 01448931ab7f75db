"""The GM's say in which characters there are, who knows of them and who plays them."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Membership, Role
from rolnegro.campaigns.queries import seats
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import missed_stretches, queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.creation import create_character, start_sheets, template_sheet
from rolnegro.characters.models import Character
from rolnegro.characters.profiles import Profile
from rolnegro.common.refusals import Refused
from sombra.new_sheets import check_complete
from sombra.sheets import Sheet


@action("character.create", gm_only=True)
def add_character(
    act: Act,
    profile: Profile,
    ratings: Mapping[str, int],
    *,
    player: str | None = None,
    listed: bool = False,
    scores: Mapping[str, int] | None = None,
    template: str = "",
) -> str:
    """It needs no approval and keeps to no budget. `player` is a seat's key; a player's character is listed.

    Sistema Sombra `scores` are written over those of the `template`, if there is one.
    """
    seat, scores = _player(act, player), scores or {}
    if not template:
        check_complete(scores, act.campaign.sombra)
    sheet = template_sheet(act, template) if template else Sheet()
    character = create_character(
        act, name=profile.name, player=seat, status=Character.Status.APPROVED, listed=listed or bool(seat)
    )
    profile.save_to(act, character)
    start_sheets(act, character, ratings, replace(sheet, scores={**sheet.scores, **scores}))
    return character.key


@action("character.hand_over", gm_only=True)
def hand_over(act: Act, key: str, player: str | None) -> str:
    """With no `player` the GM takes it over. All that the character has read goes with it."""
    character, seat = queries.known(Reader(act.actor), key), _player(act, player)
    if seat == character.player:
        return ""
    if character.is_approved:
        missed_stretches.change_hands(act, character)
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
