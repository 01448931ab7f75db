"""Between plain text and markup."""

import html
import re

from rolnegro.common.richtext.cleaning import BLANK_LINE, LINK_REL, Html, with_quotes_escaped

_ADDRESS = re.compile(r"""\b(?:https?://|www\.)\w(?>(?:[^\s<>"«»“”()]++|\([^\s<>"()]*+\))*)""", re.IGNORECASE)
_ENDS_A_SENTENCE = ".,;:!?…'’]—"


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
    """The words of cleaned markup."""
    lines = re.sub(r"<br>|</li>", "\n", markup)
    lines = re.sub(r"</(?:p|h3|h4|blockquote|summary|cite|th|td)>|<hr>", "\n\n", lines)
    return re.sub(r"\n{3,}", "\n\n", html.unescape(re.sub(r"<[^<>]*>", "", lines))).strip()


def to_marked_text(markup: str) -> str:
    """Plain text that keeps the two formats that change its meaning: `~~struck~~` words and `> ` quotations."""

    def marked(quotation: re.Match[str]) -> str:
        lines = "<br>".join(html.escape(f"> {line}".strip()) for line in to_text(quotation[1]).split("\n"))
        return f"<p>{lines}</p>"

    struck = re.sub(r"</?s>", "~~", markup.replace("</s><s>", ""))
    return to_text(re.sub(r"<blockquote>(.*?)</blockquote>", marked, struck, flags=re.DOTALL))
