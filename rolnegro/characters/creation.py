"""Bringing a character into being, inside an action."""

from typing import Any

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.models import Audience, Character, Grant


def create_character(act: Act, *, name: str, **fields: Any) -> Character:
    """Make a character, with an audience of which they are the only member. Their ledger is addressed to it."""
    audience = Audience.objects.create(campaign=act.campaign)
    character = Character.objects.create(campaign=act.campaign, name=name, own_audience=audience, **fields)
    character.unfiltered_sheets = {}  # No query is needed to know it.
    Grant.objects.create(audience=audience, character=character, sequence=act.sequence)
    return character
