"""The GM's forms for an entry, and for a link."""

import re
from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rolnegro.campaigns.submitting import posted
from rolnegro.campaigns.write_path import Submission
from rolnegro.case import learning, queries
from rolnegro.case.actions import editing
from rolnegro.case.models import LONGEST_LABEL, LONGEST_TITLE, LONGEST_WHEN, MOST_PARTS, Entry, Kind
from rolnegro.case.preparing import EntryDraft
from rolnegro.case.slots import ENTRY_FORM_PARTS
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.characters.queries import roster
from rolnegro.common.folding import folded
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.stories import StoryField, for_editing
from rolnegro.common.forms.taps import taps
from rolnegro.common.wording.numbers import listed

_LATER_PART = re.compile(r"part_[a-z0-9]{1,32}")
_PLAIN = ("kind", "title", "when", "day", "hour", "is_core")


class EntryForm(forms.Form):
    """The first part is `body`, each later one is named by its key, and `more` is a blank one to add."""

    kind = OneOf(label=pgettext_lazy("of an entry", "Kind"), choices=Kind.choices, widget=taps())
    character = OneOf(label=_("Who it is"), required=False)
    title = forms.CharField(
        label=_("Title or name"),
        max_length=LONGEST_TITLE,
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "data-words": True, "dir": "auto"}),
    )
    when = forms.CharField(
        label=_("When, in your own words"),
        help_text=_("Such as “The night of the storm”. If it is empty, the day and the hour are shown."),
        max_length=LONGEST_WHEN,
        required=False,
    )
    day = forms.DateField(
        label=_("Day"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    hour = forms.TimeField(
        label=pgettext_lazy("of the day", "Hour"),
        required=False,
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
    )
    body = StoryField(label=_("What they learn"))
    more = StoryField(label=_("A new part"), help_text=_("You can give it later, and to fewer."), rows=3)
    gm_notes = StoryField(
        label=pgettext_lazy("character tab", "GM’s notes"), help_text=_("Only the GM reads this."), rows=3
    )
    is_core = forms.BooleanField(label=_("Core: the case cannot be solved without it"), required=False)
    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, request: HttpRequest, reader: Reader, entry: Entry | None = None) -> None:
        data = posted(request)
        super().__init__(data, initial={"kind": request.GET.get("kind", Kind.CLUE)})
        self.reader, self.entry, self.is_stale = reader, entry, False
        self.parts = learning.known_parts(reader, entry, learning.history(reader, entry)) if entry else []
        self.people = self._people()
        offer(self, "character", [("", _("Someone new")), *named(self.people)])
        self._add_later_parts()
        if entry:
            self._start_from(entry)
        self.extras = [
            part(reader, entry, data, request.FILES if data else None)
            for part in sorted(ENTRY_FORM_PARTS, key=lambda part: part.order)
            if part.is_offered(reader, entry)
        ]

    def _people(self) -> list[Character]:
        """The characters who have no other entry."""
        taken = set(queries.entries(self.reader).exclude(character=None).values_list("character", flat=True))
        taken -= {self.entry.character_id} if self.entry else set()
        free = [one for one in roster(self.reader) if one.is_approved and one.pk not in taken]
        return sorted(free, key=lambda one: folded(one.name))

    def _add_later_parts(self) -> None:
        """A text that was sent for a part which has gone meanwhile keeps its box."""
        sent = [name for name in self.data if _LATER_PART.fullmatch(name)][:MOST_PARTS] if self.entry else []
        self.later = list(dict.fromkeys([*(f"part_{one.part.key}" for one in self.parts[1:]), *sent]))
        for number, name in enumerate(self.later, 2):
            label = _("Part %(number)d") % {"number": number}
            self.fields[name] = StoryField(label=label, help_text=_("To remove it, empty it."), rows=3)

    def _start_from(self, entry: Entry) -> None:
        self.initial = {name: getattr(entry, name) for name in _PLAIN} | {
            "title": entry.name,
            "character": entry.character.key if entry.character else "",
            "gm_notes": for_editing(entry.gm_notes),
            "seen": editing.version(entry, [one.part for one in self.parts]),
        }
        for name, known in zip(["body", *self.later], self.parts, strict=False):
            self.initial[name] = for_editing(known.part.body)
            if known.knowers:
                told = _("Known to %(names)s. A change shows in their files and on the cards in the story.")
                self.fields[name].help_text = told % {"names": listed([one.name for one in known.knowers])}

    @property
    def later_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.later]

    def is_valid(self) -> bool:
        are_valid = [one.is_valid() for one in self.extras]
        if super().is_valid() and not all(are_valid):
            self.add_error(None, _("Nothing was saved yet. Check what is marked below."))
        return super().is_valid()

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        is_person = data.get("kind") == Kind.PERSON
        if is_person and data.get("character") == "":
            # A name that one character has already means that character, and not a copy.
            alike = [one.key for one in roster(self.reader) if one.is_approved and self._is_named(one)]
            data["character"] = alike[0] if len(alike) == 1 else ""
        if data.get("title") == "" and not (is_person and data.get("character")):
            self.add_error("title", _("Give it a title."))
        return data

    def _is_named(self, character: Character) -> bool:
        return folded(character.name) == folded(self.cleaned_data.get("title", ""))

    def save(self, sent: Submission) -> str:
        data = self.cleaned_data
        # A part that was added after this form was drawn has no box in it, and stays as it is.
        later = [name for name in self.later if name in self.data]
        names = ["body", *later, *(["more"] if data["more"] else [])]
        draft = EntryDraft(
            texts=[data[name] for name in names],
            **{one: data[one] for one in (*_PLAIN, "gm_notes", "character")},
        )
        also: list[Callable[..., None]] = [one.save for one in self.extras]
        if self.entry is None:
            return editing.add_entry(sent, draft, also)
        keys = [self.parts[0].part.key, *(name.removeprefix("part_") for name in names[1:])]
        try:
            return editing.edit_entry(sent, self.entry.key, draft, keys, data["seen"], also)
        except editing.ChangedMeanwhile:
            self._catch_up()
            raise

    def _catch_up(self) -> None:
        """Lets the next save go through. A part that is new to this form comes with its text."""
        self.is_stale, self.data = True, self.data.copy()  # type: ignore[attr-defined]
        for name in ["seen", *(one for one in self.later if one not in self.data)]:
            self.data[name] = self.initial[name]


class LinkForm(forms.Form):
    """The page draws the entries to choose from, a page of them at a time."""

    other = forms.CharField(error_messages={"required": _("Choose one.")})
    label = forms.CharField(
        label=_("How they connect"),
        help_text=_("Optional. Whoever knows both entries sees the link, and these words."),
        max_length=LONGEST_LABEL,
        required=False,
    )
    gm_only = forms.BooleanField(label=_("Keep this link for the GM alone"), required=False)
