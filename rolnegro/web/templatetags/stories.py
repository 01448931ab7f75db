"""A story's text on a page, and the names that can be mentioned in it."""

import json

from django import template
from django.template import Context

from rolnegro.richtext import Html, with_mentions_marked
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access

register = template.Library()


def names_in(context: Context) -> list[str]:
    """The scene's cast, less those whom the GM keeps hidden."""
    seat = context.get("seat") or getattr(context.get("form"), "seat", None)
    return [one.name for one in queries.cast(seat) if one.listed] if isinstance(seat, Access) else []


@register.simple_tag(takes_context=True)
def names_to_mention(context: Context) -> str:
    return json.dumps(names_in(context), ensure_ascii=False)


@register.simple_tag(takes_context=True)
def story(context: Context, stored: str) -> Html:
    """Stored markup, with its mentions standing out."""
    return with_mentions_marked(stored, names_in(context)) if "@" in stored else Html(stored)
