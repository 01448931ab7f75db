"""How large tables are. A few spans or ragged rows can describe a grid that no phone could draw or edit."""

import re
from dataclasses import dataclass, field

import nh3

MOST_COLUMNS = 50
MOST_CELLS = 5000

_only_tables = nh3.Cleaner(
    tags={"table", "tr", "th", "td"},
    attributes={"*": set(), "th": {"colspan", "rowspan"}, "td": {"colspan", "rowspan"}},
)


@dataclass
class _Grid:
    """`widths` has how many columns each row fills, and `row` is the one being read."""

    widths: list[int] = field(default_factory=list)
    row: int = -1
    width: int = 0

    @property
    def cells(self) -> int:
        return self.width * len(self.widths)

    def add(self, columns: int, rows: int) -> None:
        self.row = max(self.row, 0)
        self.widths += [0] * (self.row + rows - len(self.widths))
        for row in range(self.row, self.row + rows):
            self.widths[row] += columns
        self.width = max(self.width, self.widths[self.row])


def has_too_large_tables(markup: str) -> bool:
    """Whether markup passes either limit, with each place of a grid as a cell. It must not be too deep to parse."""
    if not re.search("<table", markup, re.IGNORECASE):
        return False
    grids, cells = [_Grid()], 0
    for tag in re.finditer(r"<(table|/table|tr|th|td)\b([^<>]*)>", _only_tables.clean(markup)):
        if tag[1] == "table":
            grids.append(_Grid())
        elif tag[1] == "/table":
            grids.pop()
        elif tag[1] == "tr":
            grids[-1].row += 1
        else:
            cells -= grids[-1].cells
            grids[-1].add(_span("colspan", tag[2]), _span("rowspan", tag[2]))
            cells += grids[-1].cells
            if cells > MOST_CELLS or grids[-1].width > MOST_COLUMNS:
                return True
    return False


def _span(name: str, attributes: str) -> int:
    """Five digits are enough to pass a limit."""
    found = re.search(rf'{name}="([1-9][0-9]{{0,4}})', attributes)
    return int(found[1]) if found else 1
