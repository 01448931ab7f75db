"""Django's `url`, `static` and `translate` tags, which work out each answer once. A page has hundreds.

The settings load this library in place of Django's `i18n` and `static`, whose other tags it passes on.
"""

import re
from functools import lru_cache
from typing import Any

from django import template
from django.conf import settings
from django.template import defaulttags
from django.template.base import Node, Parser, Token
from django.templatetags import i18n, static
from django.urls import reverse
from django.utils.html import escape
from django.utils.translation import get_language

_LITERAL = re.compile(r"""context|"[^"]*"|'[^']*'""")

register = template.Library()
for library in (i18n.register, static.register):
    register.tags.update(library.tags)
    register.filters.update(library.filters)


class _Fixed(Node):
    """A tag with no variable in it, which can only differ by language."""

    child_nodelists = ()

    def __init__(self, node: Node) -> None:
        self.node = node
        self.answers: dict[tuple[str | None, bool], str] = {}

    def render(self, context: template.Context) -> str:
        key = (get_language(), context.autoescape)
        if key not in self.answers or settings.DEBUG:
            self.answers[key] = self.node.render(context)
        return self.answers[key]


def _is_fixed(token: Token) -> bool:
    return all(_LITERAL.fullmatch(word) for word in token.split_contents()[1:])


@register.tag("translate")
def translate(parser: Parser, token: Token) -> Node:
    node = i18n.do_translate(parser, token)
    return _Fixed(node) if _is_fixed(token) else node


@register.tag("static")
def static_file(parser: Parser, token: Token) -> Node:
    node = static.do_static(parser, token)
    return _Fixed(node) if _is_fixed(token) else node


class _Url(defaulttags.URLNode):
    def render(self, context: template.Context) -> Any:
        if self.kwargs or self.asvar:
            return super().render(context)
        return _address(self.view_name.resolve(context), *(str(one.resolve(context)) for one in self.args))


@lru_cache(maxsize=2000)
def _address(route: str, *args: str) -> str:
    """No address of this site depends on the language or on a prefix."""
    return escape(reverse(route, args=args))


@register.tag
def url(parser: Parser, token: Token) -> Node:
    node = defaulttags.url(parser, token)
    return _Url(node.view_name, node.args, node.kwargs, node.asvar)
