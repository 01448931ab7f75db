"""A table is a list of rows, which its form edits and the page of tables reads out."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django_stubs_ext import StrOrPromise

from sombra.origins import Origins
from sombra.rules import Rules


@dataclass(frozen=True)
class TableRow:
    """One row of a table. `says` and `origins` describe what is saved, whatever is typed into the fields."""

    heading: StrOrPromise
    title: StrOrPromise
    says: StrOrPromise | int
    origins: Origins
    fields: list[forms.BoundField]


class TableForm(forms.Form):
    title: ClassVar[StrOrPromise]
    intro: ClassVar[StrOrPromise]

    def __init__(self, data: QueryDict | None, rules: Rules) -> None:
        super().__init__(data)
        self.rules = rules
        self.rows: list[TableRow] = []
        self.heading: StrOrPromise = ""
        self.lay_out()

    def lay_out(self) -> None:
        raise NotImplementedError

    def edited(self) -> Rules:
        """The rules with this table as it was typed."""
        raise NotImplementedError

    def add_row(
        self, title: StrOrPromise, says: StrOrPromise | int, origins: Origins, fields: dict[str, forms.Field]
    ) -> None:
        self.fields.update(fields)
        self.rows.append(TableRow(self.heading, title, says, origins, [self[name] for name in fields]))

    def add_value(self, name: str, field: forms.Field, says: StrOrPromise | int, origins: Origins) -> None:
        self.add_row(field.label or "", says, origins, {name: field})


def number(label: StrOrPromise, value: int | None, least: int, most: int, **more: Any) -> forms.Field:
    return forms.IntegerField(label=label, initial=value, min_value=least, max_value=most, **more)


def tick(label: StrOrPromise, value: bool, **more: Any) -> forms.Field:
    return forms.BooleanField(label=label, initial=value, required=False, **more)
