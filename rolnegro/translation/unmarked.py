"""Finds words in a template that a reader would see untranslated.

Text that is the same in every language goes in an element with translate="no".
"""

import re
from html.parser import HTMLParser

from jinja2 import Environment
from jinja2.nodes import TemplateData

SITE_NAME = "Rol Negro"
WORD = re.compile(r"[^\W\d_]{2,}")
READ_ATTRIBUTES = {"alt", "aria-description", "aria-label", "hx-confirm", "label", "placeholder", "title"}
VOID_ELEMENTS = {"br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}


def unmarked_text(template: str) -> list[str]:
    reader = _Reader()
    reader.feed(_literal_html(template))
    reader.close()
    return [" ".join(text.split()) for text in reader.seen if WORD.search(text.replace(SITE_NAME, ""))]


def _literal_html(template: str) -> str:
    """The template with a space in place of each tag, variable, comment and translated block."""
    parsed = Environment(autoescape=True, extensions=["jinja2.ext.i18n"]).parse(template)
    return " ".join(text.data for text in parsed.find_all(TemplateData))


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.seen: list[str] = []
        self.exempt: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = dict(attrs)
        if self.exempt or values.get("translate") == "no" or tag in {"script", "style"}:
            if tag not in VOID_ELEMENTS:
                self.exempt.append(tag)
            return
        is_button = tag == "input" and values.get("type") in {"button", "submit"}
        read = READ_ATTRIBUTES | {"value"} if is_button else READ_ATTRIBUTES
        self.seen += [value for name, value in attrs if name in read and value]

    def handle_endtag(self, tag: str) -> None:
        while tag in self.exempt and self.exempt.pop() != tag:
            pass

    def handle_data(self, data: str) -> None:
        if not self.exempt:
            self.seen.append(data)
