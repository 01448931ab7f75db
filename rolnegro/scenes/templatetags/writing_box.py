"""The box in which a post or a turn's narration is written."""

from typing import Any

from django import template
from django.forms import BoundField

register = template.Library()


@register.inclusion_tag("scenes/writing_box.html")
def writing_box(field: BoundField, rows: int) -> dict[str, Any]:
    """A story field with its label inside it. Its help and the editor's buttons appear once it is used."""
    widget = field.as_widget(attrs={"placeholder": str(field.label), "rows": str(rows)})
    return {"field": field, "widget": widget}
