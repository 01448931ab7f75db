"""A story's text on a page, and the names that can be mentioned in it."""

import json
from collections.abc import Sequence

from django import template
from django.template import Context

from rolnegro.common.forms.stories import for_editing
from rolnegro.common.richtext.cleaning import Html
from rolnegro.common.richtext.mentions import Mention, with_mentions_marked
from rolnegro.common.richtext.showing import for_showing
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.posts.mentions import shown_to

register = template.Library()
register.filter(for_editing)


@register.simple_tag(takes_context=True)
def names_to_mention(context: Context) -> str:
    """The scene's cast, less those whom the GM keeps hidden."""
    access = context.get("access") or getattr(context.get("form"), "access", None)
    names = [one.name for one in queries.cast(access) if one.listed] if isinstance(access, Access) else []
    return json.dumps(names, ensure_ascii=False)


@register.simple_tag(takes_context=True)
def story(context: Context, stored: str, mentions: Sequence[Mention] = ()) -> Html:
    """Stored markup, with these mentions standing out."""
    return for_showing(
        with_mentions_marked(stored, shown_to(context["reader"], mentions) if mentions else ())
    )
