"""How `{{ form }}` is drawn."""

from django.forms.renderers import TemplatesSetting

from rolnegro.common.caches.fields import RememberedField


class FormRenderer(TemplatesSetting):
    form_template_name = "common/forms/form.html"
    field_template_name = "common/forms/field.html"
    bound_field_class = RememberedField
