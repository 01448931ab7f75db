"""Tags and filters that every page can use."""

from collections.abc import Mapping
from typing import Any

from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from rolnegro.common.keys import new_key
from rolnegro.common.wording import numbers
from rolnegro.common.wording.terms import VOCABULARY

register = template.Library()
register.filter(numbers.minus)
register.filter(numbers.signed)
register.filter(numbers.percent)
register.filter(numbers.listed)


@register.simple_tag(takes_context=True)
def form_tokens(context: template.Context) -> SafeString:
    """What every form that writes to a game needs: the CSRF token, and a key that makes it act once."""
    tokens = {"csrfmiddlewaretoken": context.get("csrf_token"), "form_key": new_key()}
    return format_html_join(
        "", '<input type="hidden" name="{}" value="{}">', (pair for pair in tokens.items() if pair[1])
    )


@register.filter
def term(code: str, kind: str) -> str:
    """`{{ fight.objective|term:"objective" }}`"""
    return str(VOCABULARY[kind][code])


@register.filter
def item(mapping: Mapping[Any, Any], key: object) -> Any:
    return mapping.get(key)


@register.simple_tag
def refreshed(element_id: str, address: str, by: str = "") -> SafeString:
    """The attributes of an element that is filled again when its form changes, or only the fields named `by`."""
    fields = ",".join(f"[name={name}]" for name in by.split())
    attributes = {
        "id": element_id,
        "hx-post": address,
        "hx-vals": '{"preview": "odds"}',
        "hx-params": "not body,notes",
        "hx-select": f"[id='{element_id}'] > *",
        "hx-trigger": "change from:(closest form)" + (f" target:({fields})" if by else ""),
    }
    return format_html_join("", ' {}="{}"', sorted(attributes.items()))
