"""The builder's forms. Each has a `change`, which gives the template as the form wants it."""

from abc import abstractmethod
from dataclasses import replace

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.common.forms.fields import ProseField
from rolnegro.common.forms.odds import Odds, OddsForm
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.dice.limits import MAX_LENGTH
from rolnegro.systems.free.rules import building
from rolnegro.systems.free.rules.building import Place
from rolnegro.systems.free.rules.limits import MAX_FIELDS, MAX_NAME
from rolnegro.systems.free.rules.templates import Field, Kind, Section, Template
from rolnegro.systems.free.sheet_templates import files
from rolnegro.systems.free.sheet_templates.shipped import SHIPPED
from rolnegro.systems.free.sheet_templates.wording import KINDS

BEFORE = _("Before %(name)s")
CHANGED_MEANWHILE = _(
    "This was changed after you opened the page. Nothing was saved. Send it again to replace that change."
)


class NameField(forms.CharField):
    """A pasted name may hold tabs or spaces that do not break."""

    def __init__(self) -> None:
        super().__init__(label=_("Name"), max_length=MAX_NAME)

    def to_python(self, value: object) -> str:
        return " ".join(str(value or "").split())


class BuilderForm(forms.Form):
    @abstractmethod
    def change(self, template: Template) -> Template: ...


class SectionForm(BuilderForm):
    name = NameField()

    def __init__(self, data: QueryDict | None, template: Template, section: Section | None) -> None:
        super().__init__(data)
        self.key = section.key if section else new_key()
        places = [(one.key, BEFORE % {"name": one.name}) for one in template.sections if one != section]
        self.fields["before"] = forms.ChoiceField(
            label=_("Position"), choices=[*places, ("", _("At the end"))], required=False
        )
        if section:
            self.initial = {"name": section.name, "before": building.key_after(template.sections, section)}

    def change(self, template: Template) -> Template:
        return building.with_section(template, self.key, **self.cleaned_data)


def _formula(label: StrOrPromise, help_text: StrOrPromise) -> forms.CharField:
    widget = forms.TextInput({"autocapitalize": "none", "autocomplete": "off", "spellcheck": "false"})
    return forms.CharField(
        label=label, help_text=help_text, max_length=MAX_LENGTH, required=False, widget=widget
    )


class FieldForm(BuilderForm, OddsForm):
    """A new field, one that is on the sheet, or a removed one to put back. It ignores what its kind does not take."""

    changed = CHANGED_MEANWHILE

    name = NameField()
    kind = forms.TypedChoiceField(
        label=_("Kind of field"),
        choices=[(kind.value, name) for kind, name in KINDS.items()],
        coerce=Kind,
        initial=Kind.NUMBER.value,
        widget=forms.RadioSelect({"class": "flow"}),
    )
    formula = _formula(
        _("Formula"),
        _("Whole numbers and the names of fields, with + - * / and brackets. Division rounds down."),
    )
    maximum = _formula(
        _("Maximum"), _("A number or a formula. To give each character their own, name a field.")
    )
    start = _formula(
        _("Starting value"),
        _("Optional: a number or a formula. Otherwise a number starts at 0, and a counter full."),
    )

    def __init__(self, data: QueryDict | None, template: Template, field: Field | None, section: str) -> None:
        super().__init__(data)
        self.field = field or Field(new_key(), "")
        self.fields["place"] = forms.ChoiceField(label=_("Position"), choices=self._places(template))
        place = building.place_of(template, field) if field and field in template.fields else Place(section)
        self.initial = {"place": f"{place.section}:{place.before}"}
        if field:
            formula = "maximum" if field.kind is Kind.COUNTER else "formula"
            self.initial |= {
                "name": field.name,
                "kind": field.kind.value,
                formula: field.formula,
                "start": field.start,
            }

    def odds(self) -> Odds:
        return {"field": replace(self.field, key="", roll=None)}

    def _places(self, template: Template) -> list[tuple[str, list[tuple[str, str]]]]:
        def within(section: Section) -> list[tuple[str, str]]:
            others = [one for one in section.fields if one.key != self.field.key]
            last = (f"{section.key}:", _("At the end of %(name)s") % {"name": section.name})
            return [*((f"{section.key}:{one.key}", BEFORE % {"name": one.name}) for one in others), last]

        return [(section.name, within(section)) for section in template.sections]

    def change(self, template: Template) -> Template:
        data = self.cleaned_data
        kind = data["kind"]
        formula = {Kind.DERIVED: data["formula"], Kind.COUNTER: data["maximum"]}.get(kind, "")
        start = data["start"] if kind.has_start else ""
        field = replace(self.field, name=data["name"], kind=kind, formula=formula, start=start)
        return building.with_field(template, field, Place(*data["place"].split(":")))


class CopiesForm(BuilderForm):
    names = ProseField(
        label=_("Names"),
        help_text=_("One on each line."),
        limit=MAX_FIELDS * (MAX_NAME + 1),
        rows=6,
        required=True,
    )

    def __init__(self, data: QueryDict | None, key: str) -> None:
        super().__init__(data)
        self.key = key

    def change(self, template: Template) -> Template:
        names = filter(None, map(NameField().to_python, self.cleaned_data["names"].splitlines()))
        return building.with_copies(template, self.key, {new_key(): name for name in names})


class ShippedForm(BuilderForm):
    shipped = forms.ChoiceField(
        label=_("Sheet"),
        choices=[(code, one.name) for code, one in SHIPPED.items()],
        widget=forms.RadioSelect,
    )

    def change(self, template: Template) -> Template:
        return building.replaced_by(template, SHIPPED[self.cleaned_data["shipped"]].make())


class FileForm(BuilderForm):
    file = forms.FileField(
        label=_("File"),
        help_text=_("A sheet that was downloaded from this or another campaign."),
        widget=forms.FileInput({"accept": ".json,application/json"}),
    )

    def clean_file(self) -> Template:
        try:
            return files.read(self.cleaned_data["file"].read(files.MAX_KILOBYTES * 1024 + 1))
        except Refused as refused:
            raise forms.ValidationError(refused.message) from None

    def change(self, template: Template) -> Template:
        return building.replaced_by(
            template, building.keyed_for(template, self.cleaned_data["file"], new_key)
        )
