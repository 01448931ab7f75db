"""Bringing a character into being, inside an action."""

from typing import Any

from rolnegro.campaigns.models import Membership
from rolnegro.campaigns.write_path import Act
from rolnegro.characters import ledger
from rolnegro.characters.models import Audience, Cause, Character, Grant
from sombra.new_sheets import outfitting
from sombra.sheets import Sheet


def create_character(act: Act, *, name: str, **fields: Any) -> Character:
    """Each character is the only member of an audience of their own, to which their ledger is addressed."""
    audience = Audience.objects.create(campaign=act.campaign)
    character = Character.objects.create(campaign=act.campaign, name=name, own_audience=audience, **fields)
    Grant.objects.create(audience=audience, character=character, sequence=act.sequence)
    return character


def enlist(act: Act, name: str, sheet: Sheet, *, player: Membership | None = None) -> Character:
    """An approved character with a whole Sistema Sombra sheet. Only a player's is listed."""
    character = create_character(
        act, name=name, player=player, status=Character.Status.APPROVED, listed=player is not None
    )
    ledger.record(act, character, outfitting(sheet, character.sombra_sheet), Cause.CREATION)
    return character
