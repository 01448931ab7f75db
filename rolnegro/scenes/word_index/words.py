"""What counts as a word. It is settled here, and not by the database, so that every database finds the same."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, compress
from operator import itemgetter

from rolnegro.common.folding import plain_letters

LONGEST_WORD = 40
SPOILER = "\0"
"""Stands for a covered spoiler. Cleaned markup never holds it."""

_TAG = re.compile(r'<(/?)(\w+)(?:[^>"]|"[^"]*")*>')
_INLINE = {"a", "b", "i", "u"}  # Not `s`: a struck 6 and a 4 are two words.
_WORD = re.compile(r"([^\W_]++(?>(?:[\u0300-\u036f]++[^\W_]*+)*))")
_BEGINNING = itemgetter(slice(2 * LONGEST_WORD))


@dataclass(frozen=True)
class Located:
    """A text's `words_in`, and where each starts and ends."""

    words: list[str]
    starts: list[int]
    ends: list[int]


def words_in(text: str) -> list[str]:
    """A text's words, without case or accents."""
    return list(filter(None, _folded(_WORD.findall(text))))


def locate_words(text: str) -> Located:
    gaps_and_words = _WORD.split(text)
    words, edges = _folded(gaps_and_words[1::2]), list(accumulate(map(len, gaps_and_words)))
    return Located(
        list(filter(None, words)), list(compress(edges[::2], words)), list(compress(edges[1::2], words))
    )


def _folded(words: Iterable[str]) -> list[str]:
    return list(map(_fold, map(_BEGINNING, words)))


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
