"""How `{{ form }}` is drawn."""

from django.forms.renderers import TemplatesSetting

from rolnegro.web.caches.fields import RememberedField


class FormRenderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"
    bound_field_class = RememberedField
