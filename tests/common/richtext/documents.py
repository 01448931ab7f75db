"""Hypothesis strategies for whatever the editor can write, spelt exactly as the server stores it."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from rolnegro.common.richtext.cleaning import BLANK_LINE, LINK_REL

seeded = settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
"""Settings for a quick test that tries the same documents on every run."""

_WORDS = [
    "uno", "dos", "6", "4", "- Hola", "—¿Sí?", "1.", "* ", "# ", "> ", "|", "~~", "ñandú", "🎲", "שלום", "مرحبا",
    "<b>", "&amp;", '"x"', "d'Or", "<!--rich-->", "www.a.es", "@Greta", "a\u00a0b",
]  # fmt: skip
_LINKS = [f'a href="{to}" rel="{LINK_REL}"' for to in ("https://a.es/?b&amp;c", "mailto:a@a.es")]

words = st.sampled_from(_WORDS).map(lambda word: escape(word).replace("\u00a0", "&nbsp;"))
_marks = st.just(("",) * 5) | st.tuples(
    st.sampled_from(["", "", *_LINKS]), *(st.sampled_from(["", mark]) for mark in "bius")
)


def _nested(runs: Sequence[tuple[tuple[str, ...], str]]) -> str:
    """Runs of words, each with its marks, outermost first. Neighbours share the marks that they can."""
    if not any(mark for marks, _words in runs for mark in marks):
        return "".join(words for _marks, words in runs)
    pieces = []
    for mark, group in groupby(runs, lambda run: next(filter(None, run[0]), "")):
        inner = _nested([(tuple(one for one in marks if one != mark), words) for marks, words in group])
        pieces.append(f"<{mark}>{inner}</{mark[0]}>" if mark else inner)
    return "".join(pieces)


def _lines(images: Sequence[str]) -> st.SearchStrategy[str]:
    others = [
        " ",
        "  ",
        "<br>",
        *(f'<img src="/images/{key}/" alt="Un mapa" loading="lazy">' for key in images),
    ]
    runs = st.lists(st.tuples(_marks, words | st.sampled_from(others)), max_size=3)
    return st.builds(
        lambda start, one, end: _nested([*start, one, *end]), runs, st.tuples(_marks, words), runs
    )


def _several(strategy: st.SearchStrategy[str], most: int = 3) -> st.SearchStrategy[str]:
    return st.lists(strategy, min_size=1, max_size=most).map("".join)


@st.composite
def _tables(draw: st.DrawFn, contents: st.SearchStrategy[str]) -> str:
    """A full grid, whose first cell may cover the next column, the next row, or both."""
    rows, columns = draw(st.integers(1, 3)), draw(st.integers(1, 3))
    tall, wide = (draw(st.integers(1, 2)) if size > 2 else 1 for size in (rows, columns))
    spans = "".join(f' {name}="2"' for name, span in (("colspan", wide), ("rowspan", tall)) if span > 1)
    first_row = draw(st.sampled_from(["th", "td"]))

    def cell(row: int, column: int) -> str:
        if row < tall and column < wide and (row or column):
            return ""
        tag = "td" if row else first_row
        return f"<{tag}{'' if row or column else spans}>{draw(contents)}</{tag}>"

    body = "".join(f"<tr>{''.join(cell(row, one) for one in range(columns))}</tr>" for row in range(rows))
    return f"<table><tbody>{body}</tbody></table>"


def documents(images: Sequence[str] = ()) -> st.SearchStrategy[str]:
    """Whole texts, which may show the images with these keys. None starts or ends with a blank line."""
    lines = _lines(images)
    paragraphs = lines.map("<p>{}</p>".format)
    simple = (
        paragraphs
        | st.builds("<{0}>{1}</{0}>".format, st.sampled_from(["h3", "h4"]), lines)
        | st.just("<hr>")
    )

    def around(blocks: st.SearchStrategy[str]) -> st.SearchStrategy[str]:
        items = _several(st.builds("<li>{}{}</li>".format, paragraphs, st.just("") | blocks), 2)
        sources = st.just("") | words.map("<cite>{}</cite>".format)
        return st.one_of(
            st.builds("<blockquote>{}{}</blockquote>".format, sources, _several(blocks, 2)),
            st.builds("<details><summary>{}</summary>{}</details>".format, words, _several(blocks, 2)),
            items.map("<ul>{}</ul>".format),
            st.builds("<ol{}>{}</ol>".format, st.sampled_from(["", ' start="0"', ' start="7"']), items),
        )

    inner = simple | around(simple)
    cells = st.one_of(paragraphs, st.just(BLANK_LINE), inner)
    tables = _tables(cells)
    blocks = st.one_of(paragraphs, simple, around(inner | tables), tables)
    gaps = st.sampled_from(["", "", BLANK_LINE, BLANK_LINE * 2])
    rest = st.lists(st.builds("{}{}".format, gaps, blocks), max_size=3).map("".join)
    return st.builds("{}{}".format, blocks, rest)
