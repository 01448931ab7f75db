"""A rule system's fields on the two forms that make a character: a player's draft, and the GM's."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.new_sheets import Numbers
from rolnegro.characters.profiles import Profile
from rolnegro.common.registry import Registry


@dataclass(frozen=True)
class CharacterSetup:
    """Who is making a character, and from what."""

    reader: Reader
    is_draft: bool
    """Whether it is a player's draft. Otherwise the GM is making one that needs no approval."""
    saved: Character | None = None
    """The draft that is being edited."""
    ready_made: str = ""
    """The code of the ready-made character that the page's address asks to start from."""


class SheetFields(ABC):
    """One system's fields. A subclass adds them, and their initial values, to `form` when it is built.

    Its templates get it as `part`. What it reads from the form goes to the system's `SheetStarter`.
    """

    label: ClassVar[StrOrPromise]
    """The title of the fold that holds the fields, when the page folds them."""
    template: ClassVar[str]
    intro_template: ClassVar[str] = ""
    """A template to draw above the form, which offers ready-made characters."""
    can_stay_empty: ClassVar[StrOrPromise] = ""
    """A sentence for whoever has started from another system's ready-made character."""
    order: ClassVar[int] = 0

    def __init__(self, form: forms.Form, setup: CharacterSetup) -> None:
        self.form, self.setup = form, setup

    @abstractmethod
    def numbers(self) -> Numbers:
        """What was written, once the form is valid."""

    def is_filled(self) -> bool:
        """Whether its fold starts open."""
        return True

    def scripts(self) -> Sequence[str]:
        """The paths of the static scripts that the fields need."""
        return ()

    def template_field(self) -> forms.BoundField | None:
        """The GM's choice of a sheet in the catalogue to start from."""
        return None

    @staticmethod
    def add_to_profile(form: forms.Form, campaign: Campaign, character: Character | None) -> None:
        """Adds any fields for words that are no part of the sheet. The GM can still edit these after approval."""
        return

    @staticmethod
    def read_profile(form: forms.Form, profile: Profile) -> Profile:
        """The profile with what was written in those fields."""
        return profile


SHEET_FIELDS = Registry[type[SheetFields]]()
"""Each rule system's fields, by its code."""


def fields_of(systems: Collection[str]) -> dict[str, type[SheetFields]]:
    in_order = sorted(SHEET_FIELDS.items(), key=lambda entry: entry[1].order)
    return {code: fields for code, fields in in_order if code in systems}
