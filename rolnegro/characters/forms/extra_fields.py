"""Fields that features add to the two forms that make a character, whatever the rule system."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django import forms

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.forms.sheet_fields import CharacterSetup
from rolnegro.characters.models import Character


@dataclass(frozen=True)
class ExtraField:
    """A field, and what stores its cleaned value whenever the draft or the new character is saved."""

    name: str
    field: forms.Field
    save: Callable[[Any, Act, Character], None]


EXTRA_FIELDS: list[Callable[[CharacterSetup], ExtraField | None]] = []
