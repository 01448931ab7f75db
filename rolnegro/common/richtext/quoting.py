"""One post's words inside another."""

import html

import nh3

from rolnegro.common.richtext.cleaning import Html, cleaned

_without_quotes = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS - {"blockquote"},
    attributes={tag: names for tag, names in nh3.ALLOWED_ATTRIBUTES.items() if tag != "blockquote"},
    clean_content_tags={"blockquote"},
)


def without_quotes(markup: str) -> str:
    return _without_quotes.clean(markup)


def quoted(markup: str, speaker: str) -> Html:
    """A post's words as a quotation under its speaker's name, without what it quoted in its turn."""
    return cleaned(f"<blockquote><cite>{html.escape(speaker)}</cite>{without_quotes(markup)}</blockquote>")
