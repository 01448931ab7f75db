"""Between plain text and markup."""

import html
import re
from collections.abc import Iterator
from itertools import count

from rolnegro.common.richtext.cleaning import BLANK_LINE, LINK_REL, Html, with_quotes_escaped

_ADDRESS = re.compile(r"""\b(?:https?://|www\.)\w(?>(?:[^\s<>"«»“”()]++|\([^\s<>"()]*+\))*)""", re.IGNORECASE)
_ENDS_A_SENTENCE = ".,;:!?…'’]—"
_BLOCK_TAGS = re.compile(
    r"(?:</?(?:p|h3|h4|blockquote|cite|ul|ol|li|hr|details|summary|table|tbody|tr|th|td)\b[^<>]*>)+"
)
_LIST_TAG = re.compile(r'<(?P<opened>ol|ul)(?: start="(?P<start>-?[0-9]{1,9})")?>|</[ou]l>|<li>(?:<p>)?')


def _linked(text: str) -> str:
    pieces, done = [], 0
    for found in _ADDRESS.finditer(text):
        address = found[0].rstrip(_ENDS_A_SENTENCE)
        shown = html.escape(address, quote=False)
        href = f"https://{shown}" if address[0] in "wW" else shown
        pieces.append(html.escape(text[done : found.start()], quote=False))
        pieces.append(f'<a href="{href}" rel="{LINK_REL}">{shown}</a>')
        done = found.start() + len(address)
    return "".join(pieces) + html.escape(text[done:], quote=False)


def as_html(text: str) -> Html:
    """Plain text as markup. `Html` stays as it is.

    One empty line starts a paragraph, each further one is a blank line, and an address is a link.
    """
    if isinstance(text, Html):
        return text
    pieces = re.split(r"(\n{2,})", text.strip())
    pieces[::2] = [f"<p>{_linked(one).replace(chr(10), '<br>')}</p>" if one else "" for one in pieces[::2]]
    pieces[1::2] = [BLANK_LINE * (len(gap) - 2) for gap in pieces[1::2]]
    return with_quotes_escaped("".join(pieces))


def to_text(markup: str) -> str:
    """The words of cleaned markup. Those of two blocks, items or cells never touch."""
    return re.sub(r"\n{3,}", "\n\n", html.unescape(re.sub(r"<[^<>]*>", "", _with_line_ends(markup)))).strip()


def _with_line_ends(markup: str) -> str:
    def gap(tags: re.Match[str]) -> str:
        return "\n" if re.search(r"</(?:li|tr)><(?:li|tr)>", tags[0]) else "\n\n"

    return _BLOCK_TAGS.sub(gap, markup.replace("<br>", "\n"))


def to_marked_text(markup: str) -> str:
    """Plain text to be read, which keeps the formats that change its meaning.

    These are `~~struck~~` words, `> ` quotations, a list's numbers, and the ` | ` between a row's cells.
    """
    cells = re.sub(
        r"(?:<br>)?(?:</p>)?</t[dh]><t[dh]\b[^<>]*>(?:<p>(?:<br>(?=</p>))?)?", " | ", _numbered(markup)
    )
    struck = re.sub(r"</?s>", "~~", cells.replace("</s><s>", ""))
    depth, pieces = 0, []
    for piece in re.split("(</?blockquote>)", struck):
        depth += {"<blockquote>": 1, "</blockquote>": -1}.get(piece, 0)
        if text := to_text(piece):
            pieces.append("\n".join(f"> {line}".strip() for line in text.split("\n")) if depth > 0 else text)
    return "\n\n".join(pieces)


def _numbered(markup: str) -> str:
    counters: list[Iterator[int] | None] = []

    def numbered(tag: re.Match[str]) -> str:
        if tag["opened"]:
            counters.append(count(int(tag["start"] or 1)) if tag["opened"] == "ol" else None)
        elif tag[0].startswith("</"):
            del counters[-1:]
        elif counters and (numbers := counters[-1]):
            return f"{tag[0]}{next(numbers)}. "
        return tag[0]

    return _LIST_TAG.sub(numbered, markup)
