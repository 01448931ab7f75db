"""Cleaned markup as a row of blocks: the paragraphs, lists, tables and so on that are inside no other."""

import re
from collections.abc import Iterable
from itertools import pairwise

from rolnegro.common.richtext.cleaning import MARKS, Html

_TAG = re.compile(r"<(/?)(\w+)[^<>]*>")
_INLINE = {*MARKS, "br", "img", "span"}
_EMPTY = {"br", "img", "hr"}


def blocks(markup: str) -> list[str]:
    """The blocks, which joined give the markup. Words that are in none count as one, and white space never does."""
    edges, depth = {0, len(markup)}, 0
    for tag in _TAG.finditer(markup):
        is_block = tag[2] not in _INLINE
        if is_block and not depth:
            edges.add(tag.start())
        if tag[2] not in _EMPTY:
            depth += -1 if tag[1] else 1
        if is_block and not depth:
            edges.add(tag.end())
    found: list[str] = []
    cuts = sorted(edges)
    for start, end in pairwise(cuts):
        if found and (markup[start:end].isspace() or found[-1].isspace()):
            found[-1] += markup[start:end]
        else:
            found.append(markup[start:end])
    return found


def as_block(piece: str) -> str:
    """One of `blocks`, in a paragraph if it is only words."""
    tag = _TAG.match(piece.lstrip())
    return piece if tag and tag[2] not in _INLINE else f"<p>{piece}</p>"


def woven(markup: str, additions: Iterable[tuple[int, str]]) -> Html:
    """The markup with each addition after so many of its blocks, or at the end if it has fewer."""
    added = [(at, 0, piece) for at, piece in additions]
    own = [(at, 1, block) for at, block in enumerate(blocks(markup))] if added else [(0, 0, markup)]
    return Html("".join(piece for *_place, piece in sorted(added + own, key=lambda one: one[:2])))
