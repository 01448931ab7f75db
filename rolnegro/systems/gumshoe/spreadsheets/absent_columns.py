"""A column that a sheet lacks says nothing: the campaign's own entry keeps what it has there."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from combat.card_rules.rules import Rule
from rolnegro.common.spreadsheets.headers import Header
from rolnegro.common.spreadsheets.rows import SheetRow
from rolnegro.systems.gumshoe.spreadsheets.rule_rows import simple_modifier
from rolnegro.systems.gumshoe.spreadsheets.writing import Cells


def completed(rows: Sequence[SheetRow], stored: Sequence[Cells]) -> list[SheetRow]:
    """An entry's rows, with the absent cells taken from `stored`, the rows that an export would give it."""
    main, layout = rows[0], rows[0].header.layout
    first = _with(main, _only(stored[0], layout.single), layout.single)
    if not any(_only(cells, _absent(main.header, part)) for part in layout.repeated for cells in stored):
        return [replace(main, cells=main.cells | first.cells), *rows[1:]]
    return [first, *(row for part in layout.repeated for row in _part(rows, stored, part))]


def with_stored_order(rules: tuple[Rule, ...], stored: tuple[Rule, ...], header: Header) -> tuple[Rule, ...]:
    """A completed card's rules, in the stored order if they are the same.

    Completing puts plain modifiers first, and repeats any that the sheet gives under "When".
    """
    kept = sum(1 for rule in stored if simple_modifier(rule))
    if not {"modifier", "affects"} & header.places.keys() and any(map(simple_modifier, rules[kept:])):
        rules = rules[kept:]
    is_whole = not any(_absent(header, part) for part in header.layout.repeated)
    return rules if is_whole or Counter(rules) != Counter(stored) else stored


def _part(rows: Sequence[SheetRow], stored: Sequence[Cells], columns: Sequence[str]) -> Iterator[SheetRow]:
    """The rows for one set of columns that belong together. The file's pair off with the stored ones, in order."""
    absent = _absent(rows[0].header, columns)
    own = [row for row in rows if any(map(row.has, columns))]
    theirs = [cells for row in stored if (cells := _only(row, columns))]
    shown = [cells for cells in theirs if cells.keys() - absent]
    needed = next((column for cells in theirs for column in cells if column in absent), None)
    if needed and len(own) == len(shown):
        paired = iter(own)
        for cells in theirs:
            yield _with(next(paired) if cells in shown else replace(rows[0], cells={}), cells, columns)
        return
    if needed and own:
        fix = _(
            "Add this column. The entry has values in it, and its rows have changed too much to keep them."
        )
        own[0].refuse(needed, fix)
    yield from (_with(row, {}, columns) for row in own)


def _absent(header: Header, columns: Sequence[str]) -> list[str]:
    return [column for column in columns if column not in header.codes]


def _only(cells: Cells, columns: Sequence[str]) -> dict[str, str]:
    return {column: text for column in columns if (text := str(cells.get(column, "")))}


def _with(row: SheetRow, stored: dict[str, str], columns: Sequence[str]) -> SheetRow:
    """Only these columns of the row. The copy notes its problems on the original."""
    codes = row.header.codes
    return replace(row, cells={one: row[one] if one in codes else stored.get(one, "") for one in columns})
