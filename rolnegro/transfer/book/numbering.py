"""Whether a GM has numbered the scenes, in which case the book adds no numbers of its own."""

import re

_HEADING = r"(?i:cap[ií]tulo|cap|escena|acto|parte|episodio|sesi[oó]n|chapter|ch|scene|act|part|episode|session)\.?\s*"
_IN_WORDS = (
    r"(?i:uno|una|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|primer[oa]|segund[oa]|tercer[oa]"
    r"|one|two|three|four|five|six|seven|eight|nine|ten)"
)
_ROMAN = r"[IVX]+"
_ENDS = r"\s*(?:$|[-–—.:)\]·|ºª]|\s[¿¡«“\"A-ZÁÉÍÓÚÑ])"
_NUMBERED = re.compile(rf"\W*(?:{_HEADING}(?:\d+|{_ROMAN}|{_IN_WORDS})\b|(?:\d{{1,3}}|{_ROMAN}){_ENDS})")


def is_numbered(title: str) -> bool:
    """“2. The harbour” and “Act II” are. “3 days later” and “1936” are not."""
    return bool(_NUMBERED.match(title))
