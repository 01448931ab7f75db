"""The lines that give a thread its shape. Each is matched against a whole line, stripped."""

import re
from datetime import datetime


def _mark(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace(" ", r"\s++"), re.IGNORECASE)


PAGE_TOP = _mark("Partida Rol por web")
EDITOR = _mark(r"Cargando editor[.…]*")
GM_ONLY = _mark(r"\(?S[oó]lo para el director[.:)]?")
NOTES = _mark("Notas de juego:?")
ROLLS = _mark(r"[-+–—−•*]?\s*+Tiradas\s*+\(\s*+([0-9]{1,4})\s*+\)")
HIDDEN = _mark("Tirada oculta[.:]?")
LABELLED = _mark(r"([^\W\d_][^:]{0,40}):\s*+(.*)")
DATE = _mark(
    r"([0-9]{1,2})[/.-]([0-9]{1,2})[/.-]([0-9]{4})(\s*+,\s*+| )([0-9]{1,2}):([0-9]{2})(?::[0-9]{2})?"
)

YEARS = range(1970, 2200)


def moment(text: str) -> datetime | None:
    """Day first, as the site writes it."""
    if not (found := DATE.search(text)):
        return None
    day, month, year, hour, minute = map(int, found.group(1, 2, 3, 5, 6))
    try:
        return datetime(year, month, day, hour, minute) if year in YEARS else None  # noqa: DTZ001
    except ValueError:
        return None


def label_of(text: str) -> str:
    found = LABELLED.fullmatch(text)
    return found[1].strip().casefold() if found else ""
