"""Markup that is typed into every field, and the traces that it leaves on a page if it is not kept as text."""

import html
import re

from django.utils.html import escape

MARKUP = "<x-x \"x-x 'x-x &x-x>"
AS_TEXT = escape(MARKUP)
UNESCAPED = ("<x-x", '"x-x', "'x-x", "&x-x")
ESCAPED_TWICE = "&amp;lt;x-x"


def typed(words):
    return f"{words} {MARKUP}"


def traces(page):
    """The editor's textarea holds markup, escaped once more. What counts there is the markup itself."""
    page = re.sub(r"(?s)&lt;!--rich--&gt;(.*?)(?=</textarea>)", lambda found: html.unescape(found[1]), page)
    return [trace for trace in (*UNESCAPED, ESCAPED_TWICE) if trace in page]
