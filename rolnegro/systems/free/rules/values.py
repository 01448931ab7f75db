"""What each field of a template is worth on one sheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from graphlib import TopologicalSorter

from rolnegro.systems.free.rules.formulas import names_in, worth
from rolnegro.systems.free.rules.sheets import Sheet
from rolnegro.systems.free.rules.templates import Field, Kind, Template

Written = int | str


@dataclass(frozen=True)
class Entry:
    """A field, with what it is worth on one sheet."""

    field: Field
    value: Written
    maximum: int | None = None
    """A counter's."""

    @property
    def items(self) -> list[str]:
        """A list's."""
        return str(self.value).splitlines()


def in_working_order(template: Template) -> list[tuple[Field, tuple[str, ...]]]:
    """The numeric fields, each with the names that it rests on and after them. Raises `graphlib.CycleError`."""
    names = template.names
    fields = {field.name: field for field in template.fields if field.kind.is_numeric}
    needs = {
        name: (*names_in(one.start, names), *names_in(one.formula, names)) for name, one in fields.items()
    }
    return [(fields[name], needs[name]) for name in TopologicalSorter(needs).static_order()]


def _when_unwritten(field: Field) -> str:
    return field.start or field.formula or "0"


def named_numbers(template: Template, sheet: Sheet) -> dict[str, int]:
    """Every number of a sheet by its field's name, as the dice notation takes them.

    A counter gives what is left, and never more than its maximum, even if that has come down since it was written.
    """
    numbers: dict[str, int] = {}
    for field, needs in in_working_order(template):
        known = {name: numbers[name] for name in needs}
        is_written = field.kind is not Kind.DERIVED and field.key in sheet.numbers
        number = sheet.numbers[field.key] if is_written else worth(_when_unwritten(field), known)
        if field.kind is Kind.COUNTER:
            number = max(0, min(number, worth(field.formula, known)))
        numbers[field.name] = int(bool(number)) if field.kind is Kind.TICK else number
    return {name: numbers[name] for name in template.names}


def maximum(counter: Field, numbers: Mapping[str, int]) -> int:
    """A counter's maximum, given the sheet's `named_numbers`."""
    needs = names_in(counter.formula, tuple(numbers))
    return max(0, worth(counter.formula, {name: numbers[name] for name in needs}))


def entries(template: Template, sheet: Sheet) -> list[Entry]:
    numbers = named_numbers(template, sheet)
    return [
        Entry(
            field,
            numbers[field.name] if field.kind.is_numeric else sheet.texts.get(field.key, ""),
            maximum(field, numbers) if field.kind is Kind.COUNTER else None,
        )
        for field in template.fields
    ]
