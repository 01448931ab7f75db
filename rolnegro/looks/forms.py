"""The forms for a cover and for a banner."""

from collections.abc import Callable

from django import forms
from django.http import QueryDict
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.accents import Accent
from rolnegro.common.forms.taps import taps
from rolnegro.common.refusals import Refused


class PictureForm(forms.Form):
    """Replaces or removes a picture. No page can refill a file field, so `uploaded` keeps a refused form's file."""

    file = forms.FileField(
        label=_("Image"), required=False, widget=forms.FileInput({"accept": "image/*,.heic,.heif,.avif"})
    )
    uploaded = forms.SlugField(required=False, max_length=32, widget=forms.HiddenInput)
    remove = forms.BooleanField(label=_("Remove the picture"), required=False)

    def keep_file(self, upload: Callable[[], str]) -> None:
        """Upload the posted file. Call it before validating."""
        assert isinstance(self.data, QueryDict)
        data = self.data.copy()
        try:
            data["uploaded"] = upload()
        except Refused as refused:
            self.add_error("file", refused.message)
        else:
            data.pop("remove", None)  # Whoever ticks it and sends a file means to replace the picture.
            self.data = data

    def image(self) -> str | None:
        """The key of the new picture, "" for no picture, or None to keep the present one."""
        return "" if self.cleaned_data["remove"] else self.cleaned_data["uploaded"] or None

    def shown(self, present: str | None) -> str | None:
        """The key of the picture to show beside the form."""
        return (self.cleaned_data.get("uploaded") if self.is_bound else None) or present


def _swatches() -> list[tuple[str, str]]:
    return [
        (one.value, format_html('<span class="swatch" data-accent="{}">{}</span>', one.value, one.label))
        for one in Accent
    ]


class LookForm(PictureForm):
    accent = forms.TypedChoiceField(
        label=_("Accent colour"),
        help_text=_("Buttons and links take it. Errors and wounds stay red."),
        choices=_swatches,
        coerce=Accent,
        widget=taps(),
    )
