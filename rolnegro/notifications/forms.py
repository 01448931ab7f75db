"""What a person wants to be told, and where."""

from typing import Any

from allauth.core import ratelimit
from django import forms
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from rolnegro.notifications import preferences
from rolnegro.notifications.models import Frequency, Preferences


class SeenForm(forms.Form):
    upto = forms.DateTimeField()


class PreferencesForm(forms.Form):
    every_post = forms.BooleanField(
        label=_("Tell me of new posts too"),
        help_text=_(
            "Once for each scene, until you have read it. Otherwise they are only in the daily digest."
        ),
        required=False,
    )
    address = forms.EmailField(
        label=_("Mail address"),
        help_text=_("No other player sees it. Leave it empty to get no mail."),
        max_length=254,
        required=False,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )
    frequency = forms.ChoiceField(
        label=_("When to write to you"), choices=Frequency, widget=forms.RadioSelect
    )

    def __init__(self, request: HttpRequest, saved: Preferences) -> None:
        initial = {name: getattr(saved, name) for name in self.base_fields}
        super().__init__(request.POST if request.method == "POST" else None, initial=initial)
        self.request, self.saved = request, saved
        if not settings.MAIL_SERVER:
            del self.fields["address"], self.fields["frequency"]

    @property
    def awaits_confirmation(self) -> bool:
        return bool(settings.MAIL_SERVER and self.saved.address and not self.saved.confirmed)

    @property
    def has_live_link(self) -> bool:
        return preferences.to_confirm(self.saved.confirm_token).exists()

    @property
    def may_ask_again(self) -> bool:
        return self.awaits_confirmation and not preferences.was_asked_lately(self.saved)

    def clean(self) -> dict[str, Any]:
        chosen = {**self.initial, **self.cleaned_data}
        again = "again" in self.data and self.may_ask_again
        is_new = chosen["address"] != self.saved.address
        chosen["ask"] = bool(settings.MAIL_SERVER and chosen["address"] and (is_new or again))
        if chosen["ask"] and not self.errors:
            self._check_pace(chosen["address"])
        return chosen

    def _check_pace(self, address: str) -> None:
        if not ratelimit.consume(self.request, action="confirm_address", key=address.lower()):
            message = _(
                "No link was sent, and nothing was saved. The limit is 6 links a day for an account, "
                "and 3 for an address. Try again tomorrow."
            )
            self.add_error("address", message)


class NudgeForm(forms.Form):
    """The button pressed holds the keys of its prompts."""

    prompts = forms.CharField(max_length=5_000, error_messages={"required": _("Choose one.")})

    def keys(self) -> list[str]:
        return str(self.cleaned_data["prompts"]).split()
