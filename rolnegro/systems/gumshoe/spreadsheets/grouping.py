"""Which rows make up each entry, however the sheet has been sorted."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from rolnegro.common.folding import folded
from rolnegro.common.spreadsheets.layouts import ORDER
from rolnegro.common.spreadsheets.rows import SheetRow


def grouped(rows: Iterable[SheetRow]) -> list[list[SheetRow]]:
    """The rows of each entry, its main one first. A row with no name has that of the row above."""
    by_name: defaultdict[str, list[SheetRow]] = defaultdict(list)
    nameless: list[list[SheetRow]] = []
    above: list[SheetRow] | None = None
    for row in rows:
        if row.name:
            above = by_name[folded(row.name)]
        elif above is None or _is_main(row):
            fix = _("Fill it in. Only a row that adds a rule or a modifier goes without.")
            row.refuse(row.header.layout.required[0], fix)
            nameless.append(above := [])
        above.append(row)
    groups = [group for namesakes in by_name.values() for group in _split(_as_exported(namesakes))]
    return sorted(groups + nameless, key=lambda group: group[0].number)


def _is_main(row: SheetRow) -> bool:
    layout = row.header.layout
    return not layout.repeated or any(map(row.has, layout.single[1:]))


def _as_exported(rows: list[SheetRow]) -> list[SheetRow]:
    """The rows in the order of their export. One with no number stays behind the one before it."""
    orders, order = {}, 0
    for row in rows:
        order = orders[row.number] = row.integer(ORDER, default=order)
    return sorted(rows, key=lambda row: orders[row.number])


def _split(namesakes: list[SheetRow]) -> Iterator[list[SheetRow]]:
    """Each main row starts an entry. Rows that come before them all go at the end of the first."""
    starts = [place for place, row in enumerate(namesakes) if _is_main(row)] or [0]
    leading = namesakes[: starts[0]]
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        yield namesakes[start:end] + leading
        leading = []
