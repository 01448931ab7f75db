"""Markup that is typed into every field, and the traces that it leaves on a page if it is not kept as text."""

from django.utils.html import escape

MARKUP = "<x-x \"x-x 'x-x &x-x>"
AS_TEXT = escape(MARKUP)
UNESCAPED = ("<x-x", '"x-x', "'x-x", "&x-x")
ESCAPED_TWICE = "&amp;lt;x-x"


def typed(words):
    return f"{words} {MARKUP}"


def traces(page):
    return [trace for trace in (*UNESCAPED, ESCAPED_TWICE) if trace in page]
