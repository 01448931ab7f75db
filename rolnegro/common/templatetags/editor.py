"""What a page holds of the editor, before it is loaded."""

from django import template
from django.utils.translation import get_language
from django_stubs_ext import StrOrPromise

from rolnegro.common.forms.editor import TOOLBAR, parts_url

register = template.Library()


@register.simple_tag
def editor_toolbar() -> dict[str, StrOrPromise]:
    return dict(TOOLBAR)


@register.simple_tag
def editor_parts_url() -> str:
    return parts_url(get_language())
