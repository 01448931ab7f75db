"""The effects that write on a sheet: its first values, later edits, and a counter that moves."""

from collections.abc import Mapping, Sequence

from rolnegro.systems.free.rules.sheets import Effect, NumberSet, Sheet, TextSet, applied
from rolnegro.systems.free.rules.templates import Field, Kind, Template
from rolnegro.systems.free.rules.values import Written, entries, in_working_order, maximum, named_numbers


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


def with_counters_settled(template: Template, sheet: Sheet, effects: Sequence[Effect]) -> list[Effect]:
    """The effects, with each counter kept between its ends.

    One that comes down with its maximum is written down there, so that raising the maximum again heals nobody.
    """
    counters = [field for field, _needs in in_working_order(template) if field.kind is Kind.COUNTER]
    keys = {counter.key for counter in counters}
    moves = {one.key: one for one in effects if isinstance(one, NumberSet) and one.key in keys}
    settled = [one for one in effects if one not in moves.values()]
    before = named_numbers(template, sheet)
    for effect in settled:
        sheet = applied(effect, sheet)
    now = named_numbers(template, sheet)
    for counter in counters:
        was, move = before[counter.name], moves.get(counter.key)
        kept = max(0, min(was + (move.after - move.before if move else 0), maximum(counter, now)))
        would_return = counter.key in sheet.numbers and now[counter.name] > was
        if move or kept < was or would_return:
            settled.append(NumberSet(counter.key, counter.name, was, kept))
            sheet = applied(settled[-1], sheet)
            now = named_numbers(template, sheet)
    return settled
