"""A story's text on a page, and the names that can be mentioned in it."""

import json
from collections.abc import Sequence

from jinja2 import pass_context
from jinja2.runtime import Context

from rolnegro.common.forms.stories import for_editing
from rolnegro.common.richtext.cleaning import Html
from rolnegro.common.richtext.mentions import Mention
from rolnegro.common.richtext.showing import for_showing
from rolnegro.common.templating import add_filters, template_filter, template_function
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.posts.mentions import THINGS, marked_for

add_filters(for_editing)


@template_function
@pass_context
def names_to_mention(context: Context) -> str:
    """The scene's cast, less those whom the GM keeps hidden."""
    access = _access(context)
    return json.dumps(
        [one.name for one in queries.cast(access) if one.listed] if access else [], ensure_ascii=False
    )


@template_function
@pass_context
def things_to_mention(context: Context) -> str:
    """The address at which the editor asks for more names, on a page where a post can be written."""
    access = _access(context)
    return THINGS[0].suggestions_url(access.reader) if access and THINGS else ""


def _access(context: Context) -> Access | None:
    access = context.get("access") or getattr(context.get("form"), "access", None)
    return access if isinstance(access, Access) else None


@template_filter
@pass_context
def story(context: Context, stored: str, mentions: Sequence[Mention] = ()) -> Html:
    """Stored markup, with these mentions standing out."""
    if mentions:
        stored = marked_for(context["reader"], stored, mentions, context.get("scene"))
    return for_showing(stored)
