"""Filters and functions that every page can use."""

from collections.abc import Mapping

from django.utils.html import format_html_join
from django.utils.http import urlencode
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import escape

from rolnegro.common.forms.editor import parts_url
from rolnegro.common.keys import new_key
from rolnegro.common.templating import add_filters, template_filter, template_function
from rolnegro.common.wording import numbers
from rolnegro.common.wording.terms import VOCABULARY

add_filters(numbers.minus, numbers.signed, numbers.percent, numbers.listed)


@template_function
@pass_context
def form_tokens(context: Context) -> SafeString:
    """What every form that writes to a game needs: the CSRF token, and a key that makes it act once."""
    tokens = {"csrfmiddlewaretoken": context.get("csrf_token"), "form_key": new_key()}
    return format_html_join(
        "", '<input type="hidden" name="{}" value="{}">', (pair for pair in tokens.items() if pair[1])
    )


@template_filter
@pass_context
def term(_context: Context, code: str, kind: str) -> str:
    """`{{ fight.objective|term("objective") }}`. Taking the context keeps Jinja from wording a constant only once."""
    return str(VOCABULARY[kind][code])


@template_filter
def attributes(attrs: Mapping[str, object]) -> SafeString:
    """A widget's attributes, in their order. One that is True stands alone, and one that is False is left out."""
    written = (
        f" {name}" if value is True else f' {name}="{escape(value)}"'
        for name, value in attrs.items()
        if value is not False
    )
    return SafeString("".join(written))


@template_function
@pass_context
def querystring(context: Context, **changes: str | int | None) -> str:
    """The page's own query with these changes. None takes a parameter out."""
    query = dict(context["request"].GET.lists()) | changes
    return "?" + urlencode({name: value for name, value in query.items() if value is not None}, doseq=True)


@template_function
def editor_parts_url() -> str:
    return parts_url(get_language())


@template_function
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
