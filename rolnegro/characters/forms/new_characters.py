"""Drafting a character, reviewing a draft, and making a character as the GM."""

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.forms.profiles import PlayerForm, ProfileForm
from rolnegro.characters.forms.sheet_fields import CharacterSetup, SheetFields
from rolnegro.characters.new_sheets import Numbers
from rolnegro.common.forms.fields import ProseField


class DraftForm(ProfileForm):
    """A profile, and a sheet for each rule system in use. Any of the sheets may be left empty."""

    systems_shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, setup: CharacterSetup, data: QueryDict | None) -> None:
        super().__init__(setup.reader.campaign, setup.saved, data)
        self._sheets = {code: fields(self, setup) for code, fields in self._systems.items()}

    @property
    def systems(self) -> str:
        """The codes of the sheets that the page shows. It sends them back as `systems_shown`."""
        return " ".join(self._sheets)

    def clean_systems_shown(self) -> None:
        if set(self.cleaned_data["systems_shown"].split()) - self._sheets.keys():
            self.add_error(
                None,
                _(
                    "The GM has turned off a set of rules since you opened this page, so its sheet is gone. "
                    "Check the rest, and send it again."
                ),
            )

    @property
    def sheets(self) -> list[SheetFields]:
        return list(self._sheets.values())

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

    @property
    def approves(self) -> bool:
        return "approve" in self.data

    def clean_note(self) -> str:
        note: str = self.cleaned_data["note"]
        if not note and not self.approves:
            raise ValidationError(_("Tell the player what to change."))
        return note
