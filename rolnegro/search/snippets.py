"""The few lines of a post that a result shows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rolnegro.scenes.word_index.phrases import Phrase
from rolnegro.scenes.word_index.words import SPOILER, locate_words, text_of

BEFORE, LENGTH = 70, 240

_STRUCK, _UNSTRUCK = "\ud800", "\ud801"  # No stored text can hold a surrogate.


@dataclass(frozen=True)
class Piece:
    """A run of a snippet's plain text. A spoiler has none."""

    text: str = ""
    is_match: bool = False
    is_spoiler: bool = False
    is_struck: bool = False


def snippet(markup: str, phrases: Sequence[Phrase]) -> list[Piece]:
    """The text around the first match outside a spoiler, or else its beginning."""
    if not markup:
        return []
    text = text_of(
        markup.replace("<s>", f"<s>{_STRUCK}").replace("</s>", f"{_UNSTRUCK}</s>"), cover_spoilers=True
    )
    matches = _matches(text, phrases)
    first, first_end = matches[0] if matches else (0, 0)
    start = 0 if first <= BEFORE else text.find(" ", first - BEFORE, first) + 1 or first
    end = max(start + LENGTH, min(first_end, first + LENGTH))
    if end < len(text) and (space := text.rfind(" ", first_end, end + 1)) > 0:
        end = space

    pieces, position = list[Piece](), start
    for begins, ends in matches:
        if position < ends and begins < end:
            pieces += _pieces(text[position:begins])
            pieces += _pieces(text[max(begins, position) : min(ends, end)], is_match=True)
            position = ends
    pieces += _pieces(text[position:end])
    if "<s>" in markup:
        pieces = list(_struck(pieces, text.rfind(_STRUCK, 0, start) > text.rfind(_UNSTRUCK, 0, start)))
    return [*([Piece("… ")] if start else []), *pieces, *([Piece(" …")] if end < len(text) else [])]


def _struck(pieces: Iterable[Piece], is_struck: bool) -> Iterator[Piece]:
    for piece in pieces:
        for part in re.split(f"([{_STRUCK}{_UNSTRUCK}])", piece.text):
            if part in {_STRUCK, _UNSTRUCK}:
                is_struck = part == _STRUCK
            elif part or piece.is_spoiler:
                yield replace(piece, text=part, is_struck=is_struck)


def _matches(text: str, phrases: Sequence[Phrase]) -> list[tuple[int, int]]:
    """Where the phrases start and end in the text, as far as a snippet has room for them."""
    located = locate_words(text if phrases else "")
    found = sorted(
        (located.starts[index], located.ends[index + len(phrase.words) - 1])
        for phrase in phrases
        for index in phrase.places_in(located.words)
    )
    return [match for match in found if match[0] <= found[0][0] + LENGTH]


def _pieces(text: str, *, is_match: bool = False) -> list[Piece]:
    if SPOILER not in text:
        return [Piece(text, is_match)] if text else []
    first, *rest = text.split(SPOILER)
    pieces = [Piece(first, is_match)]
    for one in rest:
        pieces += [Piece(is_spoiler=True), Piece(one, is_match)]
    return [piece for piece in pieces if piece.text or piece.is_spoiler]
