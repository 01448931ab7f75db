"""The few lines of a post that a result shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from rolnegro.scenes.search.phrases import Phrase
from rolnegro.scenes.search.words import SPOILER, text_of, words_in

BEFORE, LENGTH = 70, 240


@dataclass(frozen=True)
class Piece:
    """Plain text. A spoiler has none."""

    text: str = ""
    is_match: bool = False
    is_spoiler: bool = False


def snippet(markup: str, phrases: Sequence[Phrase]) -> list[Piece]:
    """The text around the first match outside a spoiler, or else its beginning."""
    text = text_of(markup, cover_spoilers=True)
    matches = _matches(text, phrases)
    first, first_end = matches[0] if matches else (0, 0)
    start = 0 if first <= BEFORE else text.find(" ", first - BEFORE, first) + 1 or first
    end = max(start + LENGTH, min(first_end, first + LENGTH))
    if end < len(text) and (space := text.rfind(" ", first_end, end + 1)) > 0:
        end = space

    pieces, position = [Piece("… ")] if start else [], start
    for begins, ends in matches:
        if position < ends and begins < end:
            pieces += _pieces(text[position:begins])
            pieces += _pieces(text[max(begins, position) : min(ends, end)], is_match=True)
            position = ends
    return [*pieces, *_pieces(text[position:end]), *([Piece(" …")] if end < len(text) else [])]


def _matches(text: str, phrases: Sequence[Phrase]) -> list[tuple[int, int]]:
    """Those that a snippet has room for."""
    words = list(words_in(text)) if phrases else []
    folded = [word.folded for word in words]
    found: list[tuple[int, int]] = []
    for index, word in enumerate(words):
        if found and word.start > found[0][0] + LENGTH:
            break
        here = (phrase for phrase in phrases if phrase.starts_at(folded, index))
        found += [(word.start, words[index + len(phrase.words) - 1].end) for phrase in here]
    return found


def _pieces(text: str, *, is_match: bool = False) -> list[Piece]:
    first, *rest = text.split(SPOILER)
    pieces = [Piece(first, is_match)]
    for one in rest:
        pieces += [Piece(is_spoiler=True), Piece(one, is_match)]
    return [piece for piece in pieces if piece.text or piece.is_spoiler]
