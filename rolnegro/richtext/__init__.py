"""A story's text: a small, clean part of HTML. It needs no Django."""

from rolnegro.richtext.cleaning import Html, cleaned, image_keys
from rolnegro.richtext.mentions import mentioned
from rolnegro.richtext.plain import as_html, to_text

__all__ = ["Html", "as_html", "cleaned", "image_keys", "mentioned", "to_text"]
