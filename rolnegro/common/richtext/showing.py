"""What stored markup needs in order to look as it did in the editor, and to be read with a keyboard or aloud."""

import re

from rolnegro.common.richtext.cleaning import MARKS, Html

_TAG = re.compile(r"<(/?)(\w+)")
_NO_BLOCKS = {*MARKS, "span", "br", "img", "hr"}
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_LAST_BREAK = re.compile(r"<br>(?<!<p><br>)(?<!<h[34]><br>)(?=(?:</[abius]>)*</(?:p|h3|h4)>)")
_EMPTY_HEADER = re.compile(r"<th\b([^<>]*)>((?:<p><br></p>)?)</th>")


def for_showing(markup: str) -> Html:
    """Cleaned markup for a page or a book. Most texts need nothing."""
    markup = _LAST_BREAK.sub("<br><br>", markup)  # A browser draws no line for a block's last break.
    if "<table>" in markup:
        markup = _EMPTY_HEADER.sub(r"<td\1>\2</td>", markup).replace("<table>", '<table tabindex="0">')
    if "<h4>" in markup:  # A screen reader expects no level to be skipped.
        first, heading, rest = markup.partition("<h3>")
        markup = first.replace("<h4>", '<h4 aria-level="3">') + heading + rest
    return Html(_with_directions(markup) if _RIGHT_TO_LEFT.search(markup) else markup)


def _with_directions(markup: str) -> str:
    """Marks only the outermost blocks, since a browser skips a marked block when it seeks its parent's direction."""
    depth = 0

    def marked(tag: re.Match[str]) -> str:
        nonlocal depth
        if tag[2] in _NO_BLOCKS:
            return tag[0]
        depth += -1 if tag[1] else 1
        return f'{tag[0]} dir="auto"' if depth == 1 and not tag[1] else tag[0]

    return _TAG.sub(marked, markup)
