"""The row of tabs under a campaign's name."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from jinja2 import pass_context
from jinja2.runtime import Context

from rolnegro.common.routes import url_for
from rolnegro.common.templating import template_function

LED_TO = {
    "campaign": ("scenes", "posts", "prompts", "cover", "arrange"),
    "members": ("book", "threads", "discord"),
}
"""For a tab, the folders of a campaign's addresses that it leads to, besides its own."""


@template_function
@pass_context
def campaign_tab(context: Context, route: str, label: str) -> SafeString:
    """A link to a campaign's tab. It is current on its own page, on those below it, and on those that it leads to."""
    path, key = context["request"].path, context["campaign"].key
    url, root = url_for(route, key), url_for("campaign", key)
    folder = path.removeprefix(root).partition("/")[0]
    current = url == f"{root}{folder}/" or path == url or folder in LED_TO.get(route, ())
    return format_html('<a href="{}"{}>{}</a>', url, SafeString(' aria-current="page"' * current), label)
