"""A topic's text: one Markdown file for each language, whose sections are then templates.

The Markdown is converted before any value goes in, so a name that a GM typed is never read as markup.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.conf import settings
from django.template import engines
from django.utils.translation import get_language, get_supported_language_variant
from markdown import markdown

from rolnegro.help.topics import TOPICS

Render = Callable[[dict[str, Any]], str]

CONTROL = re.compile(r"\[\[(.+?)\]\]")
"""A button or a field, by its English name. It reads as the site's own translation of it."""
_HEADING = re.compile(r"^## (.+) \{#([a-z-]+)\}$", re.MULTILINE)
_LONE_TAG = re.compile(r"<p>((?:\{%[^%]+%\})+)</p>")


@dataclass(frozen=True)
class TopicSection:
    anchor: str
    title: str
    render: Render


@dataclass(frozen=True)
class Prose:
    title: str
    summary: str
    sections: tuple[TopicSection, ...]

    def section(self, anchor: str) -> TopicSection:
        return {section.anchor: section for section in self.sections}[anchor]


def prose(slug: str) -> Prose:
    """A topic's text in the reader's language."""
    read = _read.__wrapped__ if settings.DEBUG else _read
    return read(slug, get_supported_language_variant(get_language() or settings.LANGUAGE_CODE))


def source(slug: str, language: str) -> str:
    return (TOPICS[slug].folder / language / f"{slug}.md").read_text(encoding="utf-8")


@cache
def _read(slug: str, language: str) -> Prose:
    head, *rest = _HEADING.split(source(slug, language))
    title, _, summary = head.removeprefix("# ").partition("\n")
    parts = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    sections = tuple(TopicSection(anchor, heading, _compiled(text)) for heading, anchor, text in parts)
    return Prose(title, summary.strip(), sections)


def _compiled(text: str) -> Render:
    html = _LONE_TAG.sub(r"\1", markdown(text, extensions=["tables"]))
    html = CONTROL.sub(r'<b class="help__control">{{ _("\1") }}</b>', html)
    return engines["jinja2"].from_string(html).render
