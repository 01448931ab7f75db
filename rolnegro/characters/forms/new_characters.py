"""Drafting a character, reviewing a draft, and making a character as the GM."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.forms.extra_fields import EXTRA_FIELDS, ExtraField
from rolnegro.characters.forms.profiles import PlayerForm, ProfileForm
from rolnegro.characters.forms.sheet_fields import CharacterSetup, SheetFields
from rolnegro.characters.models import Character
from rolnegro.characters.new_sheets import Numbers, lost_choices
from rolnegro.characters.profiles import Profile
from rolnegro.common.forms.fields import ProseField


class DraftForm(ProfileForm):
    """A profile, and a sheet for each rule system in use. Any but one of the sheets may be left empty."""

    systems_known = forms.CharField(widget=forms.HiddenInput, required=False)
    """The page always sends `systems_on` here, so that a change is told once."""

    def __init__(self, setup: CharacterSetup, data: QueryDict | None) -> None:
        super().__init__(setup.reader.campaign, setup.saved, data)
        self._sheets = {code: fields(self, setup) for code, fields in self._systems.items()}
        self.lost_choices = lost_choices(setup.saved) if setup.saved else []
        self._extras = [extra for find in EXTRA_FIELDS if (extra := find(setup))]
        self.fields.update({extra.name: extra.field for extra in self._extras})

    def clean_systems_known(self) -> None:
        for code, sheet in self._sheets.items():
            if code in self.cleaned_data["systems_known"].split() and code not in self.systems_on.split():
                said = _(
                    "The GM has turned off a set of rules since you opened this page, so “%(sheet)s” will not "
                    "count. Check the rest, and send it again."
                )
                self.add_error(None, said % {"sheet": sheet.label})

    @property
    def sheets(self) -> list[SheetFields]:
        return list(self._sheets.values())

    @property
    def extra_fields(self) -> list[forms.BoundField]:
        return [self[extra.name] for extra in self._extras]

    @property
    def profile(self) -> Profile:
        extras = tuple(partial(extra.save, self.cleaned_data[extra.name]) for extra in self._extras)
        return replace(super().profile, extras=extras)

    @property
    def numbers(self) -> dict[str, Numbers]:
        return {code: sheet.numbers() for code, sheet in self._sheets.items()}


class NewCharacterForm(DraftForm):
    listed = forms.BooleanField(
        label=_("Show in the list of characters"),
        required=False,
        help_text=_("Otherwise only GMs can open its page. A player’s character is always shown."),
    )

    def __init__(self, setup: CharacterSetup, data: QueryDict | None) -> None:
        super().__init__(setup, data)
        self.fields["player"] = PlayerForm(setup.reader.campaign).fields["player"]

    @property
    def templates(self) -> dict[str, str]:
        fields = {code: sheet.template_field() for code, sheet in self._sheets.items()}
        return {code: self.cleaned_data[field.name] for code, field in fields.items() if field is not None}


class ReviewForm(forms.Form):
    """The GM's answer to a draft. Its page adds the `revision`, which is always that of the draft that it shows."""

    note = ProseField(label=_("Note for the player"), limit=5_000, rows=3)

    def __init__(self, key: str, extras: Sequence[ExtraField], data: QueryDict | None = None) -> None:
        """`key` is the character's. It keeps the ids apart on a page with several of these forms."""
        super().__init__(data, auto_id=f"id_%s-{key}")
        self._extras = extras
        self.fields.update({extra.name: extra.field for extra in extras})

    @property
    def extra_fields(self) -> list[forms.BoundField]:
        fields = [self[extra.name] for extra in self._extras]
        return [field for field in fields if not field.is_hidden]

    @property
    def extras(self) -> list[Callable[[Act, Character], None]]:
        return [partial(extra.save, self.cleaned_data[extra.name]) for extra in self._extras]

    @property
    def approves(self) -> bool:
        return "approve" in self.data

    def clean_note(self) -> str:
        note: str = self.cleaned_data["note"]
        if not note and not self.approves:
            raise ValidationError(_("Tell the player what to change."))
        return note
