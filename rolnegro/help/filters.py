"""Links to the help, from the places that it explains."""

from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from jinja2 import pass_context
from jinja2.runtime import Context

from rolnegro.common.templating import template_function
from rolnegro.help.prose import prose
from rolnegro.help.topics import TOPICS


@template_function
@pass_context
def help_link(context: Context, place: str) -> str:
    """`{{ help_link("fights#toll") }}`. A new tab keeps what was typed. A rule set that is off gets no link."""
    slug, _mark, anchor = place.partition("#")
    topic, campaign = TOPICS[slug], context.get("campaign")
    if not topic.applies_to(campaign):
        return ""
    text = prose(slug)
    return format_html(
        '<a class="help-link screen-only" href="{}" target="_blank" rel="noopener">'
        '<span class="unseen">{}: </span>{}<span class="unseen"> {}</span></a>',
        topic.url(campaign) + (f"#{anchor}" if anchor else ""),
        _("Help"),
        text.section(anchor).title if anchor else text.title,
        _("(opens in a new tab)"),
    )


@template_function
@pass_context
def help_index(context: Context) -> str:
    campaign = context.get("campaign")
    return reverse("campaign_help", args=[campaign.key]) if campaign else reverse("help")
