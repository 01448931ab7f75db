"""Between plain text and markup."""

import html
import re

from rolnegro.richtext.cleaning import Html


def as_html(text: str) -> Html:
    """Markup stays as it is. In plain text a blank line starts a paragraph, and all else is text."""
    if isinstance(text, Html):
        return text
    paragraphs = (html.escape(one, quote=False) for one in re.split(r"\n{2,}", text.strip()) if one)
    return Html("".join(f"<p>{one.replace(chr(10), '<br>')}</p>" for one in paragraphs))


def to_text(markup: str) -> str:
    """The words of cleaned markup."""
    lines = re.sub(r"</(p|blockquote|summary|cite)>", "\n\n", re.sub(r"<br>|</li>", "\n", markup))
    return re.sub(r"\n{3,}", "\n\n", html.unescape(re.sub(r"<[^<>]*>", "", lines))).strip()
