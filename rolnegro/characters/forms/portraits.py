"""Choosing an image."""

from django import forms
from django.utils.translation import gettext_lazy as _


class PortraitForm(forms.Form):
    file = forms.FileField(
        label=_("Image"),
        help_text=_("It is cropped to a square: the top of a tall image, or the middle of a wide one."),
        # Some systems do not count the newer formats as images.
        widget=forms.FileInput({"accept": "image/*,.heic,.heif,.avif"}),
        error_messages={"required": _("Choose an image.")},
    )
