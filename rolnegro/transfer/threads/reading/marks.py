"""The lines that give a thread its shape. Each is matched against a whole line, stripped."""

import re
from datetime import datetime


def _mark(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace(" ", r"\s++"), re.IGNORECASE)


PAGE_TOP = _mark("Partida Rol por web")
EDITOR = _mark(r"Cargando editor[.…]*")
LOADING = _mark(r"Cargando pj[.…]*")
GM_ONLY = _mark(r"\(?S[oó]lo para el director[.:)]?")
NOTES = _mark("Notas de juego:?")
ROLLS = _mark(r"[-+–—−•*]?\s*+Tiradas\s*+\(\s*+([0-9]{1,4})\s*+\)")
HIDDEN = _mark("Tirada oculta[.:]?")
LABELLED = _mark(r"([^\W\d_][^:]{0,40}):\s*+(.*)")
DATE = _mark(
    r"([0-9]{1,2})[/.-]([0-9]{1,2})[/.-]([0-9]{4})(\s*+,\s*+| )([0-9]{1,2}):([0-9]{2})(?::[0-9]{2})?"
)

_TURN = r"(?:[«»‹›<>←→]|(?:primer[ao]|anterior|siguiente|[uú]ltim[ao]|p[aá]ginas?)\b)"
_NUMBERS = r"(?>(?:[\s0-9|·.…:/()\[\]]|de\b)*)"
_TURNS = rf"(?>(?:{_NUMBERS}{_TURN})+){_NUMBERS}"
PAGER = _mark(rf"{_TURNS}|1 2\b{_NUMBERS}|(?:Volver|Ir) arriba|Volver a la partida")
_SITE = "Comunidad Umbr[ií]a"
_COPYRIGHT = rf"(?=.*(?:©|copyright|derechos reservados)).*{_SITE}.*"
_TERMS = "Aviso legal|Pol[ií]tica de (?:privacidad|cookies)|(?:Condiciones|T[eé]rminos) de uso"
LEGAL = _mark(
    rf"(?=.{{,200}}$)(?:{_COPYRIGHT}|{_SITE}(?:\s*+[-–—|·:].*)?"
    rf"|(?:.*[-–—|·•]\s*+)?(?:{_TERMS})(?:\s*+[-–—|·•].*)?)"
)
PAGE_END = _mark(rf"(?=.{{,200}}$)(?:{_COPYRIGHT}|(?=.*[0-9]\D++[0-9]){_TURNS})")
"""The lines of a footer that no story would hold: the site's copyright, and a pager with several numbers."""

YEARS = range(1970, 2200)


def moment(text: str) -> datetime | None:
    """The date and time in a text, which the site writes day first."""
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


def opens_a_part(text: str) -> bool:
    return any(mark.fullmatch(text) for mark in (NOTES, ROLLS, HIDDEN))


def is_of_a_post(text: str) -> bool:
    return opens_a_part(text) or bool(GM_ONLY.fullmatch(text))
