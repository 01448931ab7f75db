"""A card's title in a slot's cell. A lone dash there means "empty", so such a title goes in quotation marks."""

import re
from collections.abc import Mapping

_DASH = re.compile(r'"*[-–—]"*')
"""A dash that already has quotation marks gets another pair, so that no two titles are written alike."""


def write_slots(slots: Mapping[str, str]) -> dict[str, str]:
    return {column: f'"{title}"' if _DASH.fullmatch(title) else title for column, title in slots.items()}


def title_in(cell: str) -> str:
    return cell[1:-1] if _DASH.fullmatch(cell) and cell[0] == cell[-1] == '"' else cell
