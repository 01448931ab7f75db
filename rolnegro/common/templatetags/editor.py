"""What a page tells the editor's loader."""

from django import template
from django.utils.translation import get_language

from rolnegro.common.forms.editor import parts_url

register = template.Library()


@register.simple_tag
def editor_parts_url() -> str:
    return parts_url(get_language())
