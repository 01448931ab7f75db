"""The columns that a kind of sheet has."""

from collections.abc import Mapping
from dataclasses import dataclass

from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, eq=False)
class Layout:
    """One sheet's columns, by code. The first `required` one names an entry, and `others` are further spellings."""

    code: str
    name: StrOrPromise
    columns: Mapping[str, StrOrPromise]
    required: tuple[str, ...]
    others: Mapping[str, str]
    repeated: tuple[tuple[str, ...], ...] = ()
    """Sets of columns that belong together, and that an entry may fill in several rows."""

    @property
    def single(self) -> list[str]:
        """The columns that an entry fills once, its name first."""
        others = {ORDER}.union(*self.repeated)
        return [code for code in self.columns if code not in others]


ORDER = "row_order"
"""An export numbers its rows, so that an entry's can be put back in order after the sheet is sorted."""
