"""What counts as a word. It is settled here, and not by the database, so that every database finds the same."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rolnegro.folding import plain_letters

LONGEST_WORD = 40
SPOILER = "\0"
"""Stands for a covered spoiler. Cleaned markup never holds it."""

_TAG = re.compile(r'<(/?)(\w+)(?:[^>"]|"[^"]*")*>')
_INLINE = {"a", "b", "i"}
_WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f])*")


@dataclass(frozen=True)
class Word:
    """Without case or accents, and where it stands in the text."""

    folded: str
    start: int
    end: int


def words_in(text: str) -> Iterator[Word]:
    for found in _WORD.finditer(text):
        if folded := _fold(found[0][: 2 * LONGEST_WORD]):
            yield Word(folded, found.start(), found.end())


@lru_cache(maxsize=4096)
def _fold(word: str) -> str:
    return "".join(filter(str.isalnum, plain_letters(word)))[:LONGEST_WORD]


def text_of(markup: str, *, cover_spoilers: bool = False) -> str:
    """Cleaned markup as one line."""
    pieces, depth, position = [], 0, 0
    for tag in _TAG.finditer(markup):
        if not depth:
            pieces += [markup[position : tag.start()], "" if tag[2] in _INLINE else " "]
        position = tag.end()
        if cover_spoilers and tag[2] == "details":
            depth += -1 if tag[1] else 1
            if not depth:
                pieces.append(f"{SPOILER} ")
    return " ".join(html.unescape("".join([*pieces, markup[position:]])).split())
