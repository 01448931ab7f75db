"""How `{{ form }}` is drawn."""

from typing import Any

from django.forms.renderers import TemplatesSetting

_ONLY_INCLUDES = {
    f"django/forms/widgets/{name}.html": f"django/forms/widgets/{included}.html"
    for included, names in {
        "input": ("text", "number", "hidden", "checkbox"),
        "multiple_input": ("radio", "checkbox_select"),
    }.items()
    for name in names
}
"""Django's templates that only include another. Going straight there halves the cost of a field's widget."""


class FormRenderer(TemplatesSetting):
    form_template_name = "common/forms/form.html"
    field_template_name = "common/forms/field.html"

    def get_template(self, template_name: str) -> Any:
        return super().get_template(_ONLY_INCLUDES.get(template_name, template_name))
