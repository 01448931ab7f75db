"""A sheet's boxes, for a new character and for a later edit, and the form that moves a counter."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.audiences import Reader
from rolnegro.characters.forms.sheet_fields import CharacterSetup, SheetFields
from rolnegro.characters.models import Character
from rolnegro.characters.new_sheets import Numbers, drafted
from rolnegro.common.forms.compared import ComparedForm
from rolnegro.common.forms.fields import ProseField, SheetNumberField, SignedField
from rolnegro.systems.free.rules.limits import MAX_NUMBER, MAX_TEXT
from rolnegro.systems.free.rules.templates import Field, Kind, Template
from rolnegro.systems.free.rules.values import Written, entries
from rolnegro.systems.free.sheets.actions import may_edit
from rolnegro.systems.free.sheets.kind import FREE_SHEET
from rolnegro.systems.free.system import FREE, template_of

Boxes = Iterator[tuple[str, list[forms.BoundField]]]


class ListField(ProseField):
    def to_python(self, value: Any) -> str:
        lines = (super().to_python(value) or "").splitlines()
        return "\n".join(filter(None, map(str.strip, lines)))


def _name(field: Field) -> str:
    return f"free-{field.key}"


def _box(field: Field) -> forms.Field:
    match field.kind:
        case Kind.TICK:
            return forms.BooleanField(label=field.name, required=False)
        case Kind.TEXT:
            return ProseField(label=field.name, limit=MAX_TEXT, rows=1)
        case Kind.LIST:
            return ListField(label=field.name, limit=MAX_TEXT, rows=3, help_text=_("One on each line."))
        case _:
            return SignedField(label=field.name, limit=MAX_NUMBER, required=False)


def _boxes(form: forms.Form, template: Template) -> Boxes:
    for section in template.sections:
        if boxes := [form[_name(field)] for field in section.fields if _name(field) in form.fields]:
            yield section.name, boxes


class FreeFields(SheetFields):
    """Counters and derived values have no box: they follow from the rest."""

    label = _("Free system sheet")
    template = "systems/free/sheets/new_sheet.html"
    order = 20

    def __init__(self, form: forms.Form, setup: CharacterSetup) -> None:
        super().__init__(form, setup)
        self.sheet_template = template_of(setup.reader.campaign)
        self.saved = drafted(setup.saved, FREE) if setup.saved else {}
        self.asked = [field for field in self.sheet_template.fields if may_edit(field, is_gm=True)]
        for field in self.asked:
            box = form.fields[_name(field)] = _box(field)
            if field.kind is Kind.NUMBER:
                box.widget.attrs["placeholder"] = field.start or "0"
            if field.key in self.saved:
                form.initial[_name(field)] = self.saved[field.key]

    def boxes(self) -> Boxes:
        return _boxes(self.form, self.sheet_template)

    def is_filled(self) -> bool:
        is_alone = self.setup.is_draft or self.setup.reader.campaign.rule_systems == [FREE]
        return self.form.is_bound or is_alone

    def numbers(self) -> Numbers:
        """A draft keeps what it had in a field that is no longer asked for."""
        written = dict(self.saved)
        for field in self.asked:
            value = self.form.cleaned_data[_name(field)]
            written.pop(field.key, None)
            if value or (field.kind is Kind.NUMBER and value is not None):
                written[field.key] = int(value) if field.kind.is_numeric else value
        return written


class EditForm(ComparedForm):
    reason = forms.CharField(label=_("Reason"), max_length=500, help_text=_("It is kept in the history."))

    def __init__(self, reader: Reader, character: Character, data: QueryDict | None) -> None:
        super().__init__(data)
        self.sheet_template = template_of(reader.campaign)
        shown = entries(self.sheet_template, FREE_SHEET.shown_to(reader, character))
        self.asked = [one for one in shown if may_edit(one.field, is_gm=reader.is_gm)]
        now: dict[str, object] = {}
        for entry in self.asked:
            name = _name(entry.field)
            self.fields[name] = _box(entry.field)
            self.fields[name].required = entry.field.kind is Kind.NUMBER
            now[name] = bool(entry.value) if entry.field.kind is Kind.TICK else entry.value
        self.compare(now)

    def boxes(self) -> Boxes:
        return _boxes(self, self.sheet_template)

    @property
    def edits(self) -> dict[str, tuple[Written, Written]]:
        names = {entry.field.key: _name(entry.field) for entry in self.asked}
        return {
            key: (self.seen(name), self.cleaned_data[name])
            for key, name in names.items()
            if self.is_changed(name)
        }


class CounterForm(forms.Form):
    way = forms.TypedChoiceField(
        label=_("Up or down"),
        choices=[(-1, _("Subtract")), (1, _("Add on"))],
        coerce=int,
        widget=forms.RadioSelect({"class": "flow"}),
    )
    amount = SheetNumberField(
        label=_("How much"), min_value=1, max_value=MAX_NUMBER, initial=1, required=True
    )
    reason = EditForm.base_fields["reason"]

    @property
    def by(self) -> int:
        return int(self.cleaned_data["way"] * self.cleaned_data["amount"])
