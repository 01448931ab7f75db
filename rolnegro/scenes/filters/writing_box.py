"""The box in which a post or a turn's narration is written."""

from django.forms import BoundField
from django.utils.safestring import SafeString

from rolnegro.common.templating import fragment, template_filter


@template_filter
def writing_box(field: BoundField, rows: int) -> SafeString:
    """A story field with its label inside it. Its help and the editor's buttons appear once it is used."""
    widget = field.as_widget(attrs={"placeholder": str(field.label), "rows": str(rows)})
    return fragment("scenes/writing_box.html", field=field, widget=widget)
