"""Choosing an image."""

from django import forms
from django.utils.translation import gettext_lazy as _


class PortraitForm(forms.Form):
    file = forms.FileField(
        label=_("Image"),
        help_text=_("Up to 10 MB. It is cropped to a square around its centre."),
        # Asked for these types, an iPhone converts a HEIC photo by itself.
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp,image/gif"}),
        error_messages={"required": _("Choose an image.")},
    )
