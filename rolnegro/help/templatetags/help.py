"""Links to the help, from the places that it explains."""

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from rolnegro.help.prose import prose
from rolnegro.help.topics import TOPICS

register = template.Library()


@register.simple_tag(takes_context=True)
def help_link(context: template.Context, place: str) -> str:
    """`{% help_link "fights#toll" %}`. A new tab keeps what was typed. A rule set that is off gets no link."""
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


@register.simple_tag(takes_context=True)
def help_index(context: template.Context) -> str:
    campaign = context.get("campaign")
    return reverse("campaign_help", args=[campaign.key]) if campaign else reverse("help")
