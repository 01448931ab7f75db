"""What version 1 of the archive kept in other places than later versions do."""

from collections.abc import Iterator
from typing import Any

_SHEETS = {
    "group_fights": ("stored_sheet", "stored_draft"),
    "sombra": ("stored_sombra_sheet", "stored_sombra_draft"),
}
SHEET_FIELDS = [name for names in _SHEETS.values() for name in names]


def sheets_of(ordinal: int, character: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """A character's line held a sheet and a draft for each of the two systems that there were."""
    for system, (sheet, draft) in _SHEETS.items():
        yield {
            "character": ordinal,
            "system": system,
            "stored": character[sheet],
            "stored_draft": character[draft],
        }
