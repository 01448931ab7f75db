"""Bringing a character into being, inside an action."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from combat.new_characters import starting
from rolnegro.campaigns.models import Membership
from rolnegro.campaigns.write_path import Act
from rolnegro.characters import ledger
from rolnegro.characters.models import Audience, Cause, Character, Grant
from rolnegro.common.refusals import Refused
from rolnegro.decks import queries as catalogue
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


def start_sheets(act: Act, character: Character, ratings: Mapping[str, int], sombra_sheet: Sheet) -> None:
    """Someone made for Sistema Sombra alone gets no Pushes."""
    if act.campaign.uses_group_fights and (ratings or sombra_sheet.is_blank):
        ledger.record(act, character, starting(ratings), Cause.CREATION)
    ledger.record(act, character, outfitting(sombra_sheet, character.sombra_sheet), Cause.CREATION)


def template_sheet(act: Act, key: str) -> Sheet:
    template = catalogue.templates(act.actor).filter(key=key).first()
    if template is None:
        raise Refused(_("That template is no longer in the catalogue."), field="template")
    return template.as_rule()
