"""Parts of a form that the server draws again as it is filled in."""

from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def refreshed(element_id: str, address: str, by: str = "") -> SafeString:
    """The attributes of an element that is filled again when its form changes, or only the field named `by`."""
    attributes = {
        "id": element_id,
        "hx-post": address,
        "hx-vals": '{"preview": "odds"}',
        "hx-params": "not body,notes",
        "hx-select": f"[id='{element_id}'] > *",
        "hx-trigger": "change from:(closest form)" + (f" target:([name={by}])" if by else ""),
    }
    return format_html_join("", ' {}="{}"', sorted(attributes.items()))
