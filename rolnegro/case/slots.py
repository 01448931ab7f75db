"""Where other features add to the case file's pages."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.write_path import Act
from rolnegro.case.models import Delivery, Entry
from rolnegro.characters.audiences import Reader
from rolnegro.common.slots import Slot


@dataclass(frozen=True)
class EntryPage:
    reader: Reader
    entry: Entry


UNDER_THE_TEXT = Slot[EntryPage]()
"""What belongs with an entry's text, such as its file. It is in the scene's drawer too."""

ENTRY_SECTIONS = Slot[EntryPage]()
"""Sections at the foot of an entry's page, each with its own `h2`."""

ON_THE_CARD = Slot[Delivery]()
"""What every reader of a delivery's post gets under its text. Its `entry` and `parts` are loaded already."""

FILE_TABS = Slot[Reader]()
"""Links beside "Entries", each a `case_tab(route, label)` to a page that extends `case/base.html`."""

FILE_TOOLS = Slot[Reader]()
"""Buttons beside "New entry". They are drawn for every reader whose `gather` is true."""

ABOVE_THE_LIST = Slot[Reader]()


class EntryFormPart(forms.Form):
    """A fold of the GM's form for an entry. It has a `prefix`, and is checked and saved with the rest.

    Its `entry` is None for a new one. A `template` gets it as `part`; with none, its fields are drawn in order.
    """

    label: ClassVar[StrOrPromise]
    template: ClassVar[str] = ""
    order: ClassVar[int] = 0

    def __init__(self, reader: Reader, entry: Entry | None, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.reader, self.entry = reader, entry

    @classmethod
    def is_offered(cls, reader: Reader, entry: Entry | None) -> bool:
        return True

    @property
    def is_open(self) -> bool:
        return self.is_bound and (bool(self.errors) or self.has_changed())

    def save(self, act: Act, entry: Entry) -> None:
        """Called in the action that has just saved the entry and its parts. It may raise `Refused`."""
        raise NotImplementedError


ENTRY_FORM_PARTS: list[type[EntryFormPart]] = []
