"""The blocks around a saved page's lines, and the markup that lines and blocks make together."""

from collections.abc import Iterable, Iterator, Mapping
from html import escape
from itertools import groupby

from rolnegro.transfer.threads.reading.values import Block, Line

DEEPEST = 12
"""Blocks deeper than this are left out, and their words stay."""

TABLE_TAGS = {"table", "tr", "th", "td"}

_HEADINGS = {f"h{level}" for level in range(1, 7)}
_ONE_LINE = {*_HEADINGS, "summary"}
_ANYWHERE = {*_HEADINGS, "blockquote", "ul", "ol", "table", "details"}
_PARENTS = {
    "li": {"ul", "ol"},
    "tr": {"table"},
    "th": {"tr"},
    "td": {"tr"},
    "summary": {"details"},
}


def entered(
    within: tuple[Block, ...], tag: str, place: tuple[int, int], attributes: Mapping[str, str]
) -> tuple[Block, ...]:
    """The blocks that are open after a start tag. An item, a row or a cell ends the one before it."""
    if tag in _PARENTS:
        depths = [depth for depth, one in enumerate(within, 1) if one.tag in _PARENTS[tag]]
        if not depths:
            return within
        within = within[: depths[-1]]
    elif tag not in _ANYWHERE or len(within) >= DEEPEST or (within and within[-1].tag in _ONE_LINE):
        return within
    numbers = (name for name in ("start", "colspan", "rowspan") if name in attributes)
    kept = "".join(f' {name}="{escape(attributes[name].strip()[:9])}"' for name in numbers)
    return (*within, Block(tag, place, kept))


def markup_of(lines: Iterable[Line], depth: int = 0) -> str:
    """Markup that is yet to be cleaned."""
    pieces: list[str] = []
    for blocks, run in groupby(lines, lambda line: line.within[depth : depth + 1]):
        if not blocks:
            pieces += _paragraphs(run)
            continue
        tag, _place, attributes = blocks[0]
        inside = list(run)
        inner = _joined(inside) if tag in _ONE_LINE else markup_of(inside, depth + 1)
        pieces.append(f"<{tag}{attributes}>{inner}</{tag}>" if inner else "")
    return "".join(pieces)


def _joined(lines: Iterable[Line]) -> str:
    return "<br>".join(line.markup or escape(line.text) for line in lines if line.text)


def _paragraphs(lines: Iterable[Line]) -> Iterator[str]:
    for has_text, run in groupby(lines, lambda line: bool(line.text)):
        if has_text:
            yield f"<p>{_joined(run)}</p>"
        else:
            yield from (line.markup for line in run)
