"""Finding a sheet's header row, which says what the sheet holds."""

from collections.abc import Iterable
from dataclasses import dataclass

from rolnegro.common.spreadsheets.grids import Grid
from rolnegro.common.spreadsheets.layouts import Layout
from rolnegro.common.spreadsheets.spellings import Spellings, also

_SEARCHED_ROWS = 20
_LONGEST = 60


@dataclass(frozen=True)
class Header:
    """A sheet's header row. `codes` has the column that each of the `cells` names, if any."""

    layout: Layout
    number: int
    cells: list[str]
    codes: list[str | None]

    @property
    def places(self) -> dict[str, int]:
        return {code: self.codes.index(code) for code in self.codes if code}

    @property
    def missing(self) -> list[str]:
        return [code for code in self.layout.required if code not in self.codes]

    @property
    def unknown(self) -> list[str]:
        return [cell for cell, code in zip(self.cells, self.codes, strict=True) if cell and not code]


class HeaderFinder:
    def __init__(self, layouts: Iterable[Layout]) -> None:
        self._words = {layout: Spellings(layout.columns, also(layout.others)) for layout in layouts}

    def find(self, grid: Grid) -> Header | None:
        """The row near the top that names the most columns of one sheet, and at least two."""
        candidates = (
            Header(layout, number, cells, [words.read(cell[:_LONGEST]) for cell in cells])
            for number, cells in grid.rows[:_SEARCHED_ROWS]
            for layout, words in self._words.items()
        )
        best = max(candidates, key=lambda one: (len(one.places), -len(one.missing)), default=None)
        return best if best and len(best.places) > 1 else None
