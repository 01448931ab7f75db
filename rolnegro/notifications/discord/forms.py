from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _


class WebhookForm(forms.Form):
    address = forms.CharField(
        label=_("Webhook address"),
        max_length=300,
        widget=forms.TextInput({"inputmode": "url", "autocomplete": "off", "spellcheck": "false"}),
        help_text=_("In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL."),
    )
    language = forms.ChoiceField(label=_("Language of the messages"), choices=settings.LANGUAGES)

    def __init__(self, *args: Any, keeps_address: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if keeps_address:
            self.fields["address"].required = False
            self.fields["address"].help_text = _("Leave it empty to keep the present one.")
