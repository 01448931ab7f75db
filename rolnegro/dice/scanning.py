"""Typed text, taken piece by piece without regard to case, accents or spaces."""

import re
from functools import lru_cache

from rolnegro.common.folding import plain_letters
from rolnegro.dice.errors import DiceError, Fault
from rolnegro.dice.limits import MAX_LENGTH, MAX_NUMBER

_SIGNS = str.maketrans("−–—‐‑×÷", "-----*/")


def _fold(character: str) -> str:
    # Not NFKD, which would read 1d6² as 1d62.
    return plain_letters(character.translate(_SIGNS), "NFD")


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    return " ".join("".join(map(_fold, name)).split())


class Scanner:
    def __init__(self, typed: str) -> None:
        if len(typed) > MAX_LENGTH:
            raise DiceError(Fault.TOO_LONG, MAX_LENGTH, limit=MAX_LENGTH)
        self.typed = typed
        self._text = ""
        self._origins: list[int] = []
        for index, character in enumerate(typed):
            for letter in _fold(character):
                if letter != " " or self._text[-1:] not in ("", " "):
                    self._text += letter
                    self._origins.append(index)
        self._origins.append(len(typed))
        self._place = 0

    @property
    def at(self) -> int:
        """Where the next piece starts, in the text as typed."""
        return self._origins[self._place]

    @property
    def rest(self) -> str:
        return self._text[self._place :]

    def sees(self, pattern: str) -> bool:
        return re.match(pattern, self.rest) is not None

    def take(self, pattern: str) -> str:
        """The next piece if it matches, or else nothing."""
        found = re.match(pattern, self.rest)
        self.skip(found.end() if found else 0)
        return found[0] if found else ""

    def skip(self, length: int) -> None:
        self._place += length
        self._place += self.rest.startswith(" ")

    def number(self) -> int | None:
        at, digits = self.at, self.take("[0-9]+")
        if digits and int(digits) > MAX_NUMBER:
            raise DiceError(Fault.BIG_NUMBER, at, limit=MAX_NUMBER)
        return int(digits) if digits else None

    def stuck(self) -> DiceError:
        return DiceError(Fault.UNEXPECTED if self.rest else Fault.UNFINISHED, self.at)
