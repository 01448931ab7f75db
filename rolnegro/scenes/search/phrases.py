"""What someone typed into the search box. Only quotes and a trailing star mean anything."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rolnegro.scenes.search.words import words_in

_PIECE = re.compile(r'["«“]([^"«»“”]*)["»”](\*?)|([^\s"«»“”]+)')


@dataclass(frozen=True)
class Phrase:
    """One word, or several in a row. If it `is_open`, the last may be the start of a longer word."""

    words: tuple[str, ...]
    is_open: bool = False

    def starts_at(self, words: Sequence[str], index: int) -> bool:
        *first, last = self.words
        end = index + len(first)
        if end >= len(words) or not (words[end].startswith(last) if self.is_open else words[end] == last):
            return False
        return list(words[index:end]) == first


def phrases_in(typed: str) -> list[Phrase]:
    """A post must have them all. Words joined by a sign, as in "Jean-Pol", are a phrase."""
    pieces = ("".join(groups) for groups in _PIECE.findall(typed))
    read = (Phrase(tuple(word.folded for word in words_in(piece)), piece.endswith("*")) for piece in pieces)
    return [phrase for phrase in dict.fromkeys(read) if phrase.words]
