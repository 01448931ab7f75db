"""Pieces of the case file's pages."""

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from jinja2 import pass_context
from jinja2.runtime import Context

from rolnegro.case import in_scenes, slots
from rolnegro.case.models import Delivery
from rolnegro.characters.audiences import Reader
from rolnegro.common.templating import template_filter, template_function
from rolnegro.scenes.access import Access


@template_function
@pass_context
def case_tab(context: Context, route: str, label: str) -> SafeString:
    """A link to one of the file's own tabs."""
    url = reverse(route, args=[context["campaign"].key])
    current = SafeString(' aria-current="page"' * (context["request"].path == url))
    return format_html('<a href="{}"{}>{}</a>', url, current, label)


@template_filter
def file_tabs(reader: Reader) -> list[tuple[str, object]]:
    return slots.FILE_TABS.filled(reader)


@template_filter
def on_the_card(delivery: Delivery) -> list[tuple[str, object]]:
    return slots.ON_THE_CARD.filled(delivery)


@template_filter
def is_filed(delivery: Delivery, access: Access) -> bool:
    """Whether a card's entry is in the reader's file. It may not be, for one who came later and reads the past."""
    return access.reader.is_gm or delivery.entry_id in in_scenes.entries_filed(access.reader)
