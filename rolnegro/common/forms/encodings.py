"""A preview's way to read its file again, when the accents came out wrong."""

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.common.decoding import ENCODINGS


class EncodingField(forms.ChoiceField):
    """Its initial value is the encoding in which the file was read."""

    def __init__(self) -> None:
        super().__init__(
            choices=ENCODINGS,
            label=_("Encoding"),
            help_text=_("If the accents look wrong, choose another."),
        )
