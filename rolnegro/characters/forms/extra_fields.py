"""Fields that features add to the forms that make and approve a character, whatever the rule system."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django import forms

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import Reader
from rolnegro.characters.forms.sheet_fields import CharacterSetup
from rolnegro.characters.models import Character


@dataclass(frozen=True)
class ExtraField:
    """A field, and what stores its cleaned value whenever its form is saved."""

    name: str
    field: forms.Field
    save: Callable[[Any, Act, Character], None]


EXTRA_FIELDS: list[Callable[[CharacterSetup], ExtraField | None]] = []
"""For a player's draft, and for a character whom the GM makes."""

APPROVAL_FIELDS: list[Callable[[Reader], ExtraField]] = []
"""For the GM's approval of a draft. One that has nothing to offer takes a hidden widget, and is not drawn."""


def approval_fields(gm: Reader) -> list[ExtraField]:
    return [find(gm) for find in APPROVAL_FIELDS]
