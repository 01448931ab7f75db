"""What each field of a template is worth on one sheet."""

from collections.abc import Mapping
from graphlib import TopologicalSorter

from rolnegro.systems.free.rules.formulas import names_in, worth
from rolnegro.systems.free.rules.sheets import Sheet
from rolnegro.systems.free.rules.templates import Field, Kind, Template


def in_working_order(template: Template) -> list[tuple[Field, tuple[str, ...]]]:
    """The numeric fields, each with the names that it rests on and after them. Raises `graphlib.CycleError`."""
    names = template.names
    fields = {field.name: field for field in template.fields if field.kind.is_numeric}
    needs = {name: names_in(_when_unwritten(field), names) for name, field in fields.items()}
    return [(fields[name], needs[name]) for name in TopologicalSorter(needs).static_order()]


def _when_unwritten(field: Field) -> str:
    return field.start or field.formula or "0"


def named_numbers(template: Template, sheet: Sheet) -> dict[str, int]:
    """Every number of a sheet by its field's name, as the dice notation takes them. A counter gives what is left."""
    numbers: dict[str, int] = {}
    for field, needs in in_working_order(template):
        if field.kind is not Kind.DERIVED and field.key in sheet.numbers:
            numbers[field.name] = sheet.numbers[field.key]
        else:
            numbers[field.name] = worth(_when_unwritten(field), {name: numbers[name] for name in needs})
    return {name: numbers[name] for name in template.names}


def maximum(counter: Field, numbers: Mapping[str, int]) -> int:
    """A counter's maximum, given the sheet's `named_numbers`."""
    needs = names_in(counter.formula, tuple(numbers))
    return worth(counter.formula, {name: numbers[name] for name in needs})
