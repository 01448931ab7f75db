"""A story's text: a small, clean part of HTML. It needs no Django."""

from rolnegro.richtext.cleaning import Html, cleaned, image_keys
from rolnegro.richtext.nesting import MAX_DEPTH, is_too_deep
from rolnegro.richtext.plain import as_html, to_marked_text, to_text

__all__ = [
    "MAX_DEPTH",
    "Html",
    "as_html",
    "cleaned",
    "image_keys",
    "is_too_deep",
    "to_marked_text",
    "to_text",
]
