"""The effects that write on a sheet: its first values, later edits, and a counter that moves."""

from collections.abc import Mapping
from dataclasses import replace

from rolnegro.systems.free.rules.sheets import Effect, NumberSet, Sheet, TextSet
from rolnegro.systems.free.rules.templates import Field, Kind, Template
from rolnegro.systems.free.rules.values import Written, entries, maximum, named_numbers


def as_sheet(written: Mapping[str, Written]) -> Sheet:
    return Sheet(
        {key: value for key, value in written.items() if isinstance(value, int)},
        {key: value for key, value in written.items() if isinstance(value, str)},
    )


def setting(field: Field, before: Written, after: Written) -> Effect:
    if isinstance(after, str):
        return TextSet(field.key, field.name, str(before), after)
    return NumberSet(field.key, field.name, int(before), int(after), field.kind is Kind.TICK)


def first_effects(template: Template, written: Mapping[str, Written]) -> list[Effect]:
    """What was written, even in a field that has since been removed.

    Counters are fixed where they start, so that raising a trait later heals nobody.
    """
    sheet = as_sheet(written)
    counters = {
        entry.field.key: entry.value
        for entry in entries(template, sheet)
        if written and entry.field.kind is Kind.COUNTER and entry.maximum
    }
    values = {**counters, **written}
    return [
        setting(field, values[field.key] if field.kind.is_numeric else "", values[field.key])
        for field in (*template.fields, *template.removed)
        if field.key in values and isinstance(values[field.key], int) == field.kind.is_numeric
    ]


def moving(template: Template, sheet: Sheet, counter: Field, by: int) -> NumberSet:
    """A counter stops at 0 and at its maximum."""
    numbers = named_numbers(template, sheet)
    now = numbers[counter.name]
    after = max(0, min(now + by, maximum(counter, numbers)))
    return NumberSet(counter.key, counter.name, now, after)


def within_bounds(template: Template, sheet: Sheet, effect: Effect) -> Effect:
    """The effect, cut short if it would take a counter past either end."""
    field = template.field(effect.key)
    if isinstance(effect, NumberSet) and field and field.kind is Kind.COUNTER:
        moved = moving(template, sheet, field, effect.after - effect.before)
        return replace(effect, before=moved.before, after=moved.after)
    return effect
