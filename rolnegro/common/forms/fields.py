"""Fields that many forms share."""

import re
from typing import Any

from django import forms
from django.core.validators import MaxLengthValidator
from django.utils.translation import gettext_lazy as _

from rolnegro.common.decoding import ENCODINGS

MAX_POST_LENGTH = 100_000


class ProseField(forms.CharField):
    """A long text. It has no `maxlength`, with which a browser would cut a paste short without a word."""

    def __init__(self, *, limit: int = MAX_POST_LENGTH, rows: int = 4, **kwargs: Any) -> None:
        kwargs.setdefault("required", False)
        super().__init__(widget=forms.Textarea({"rows": rows, "class": "prose"}), **kwargs)
        too_long = _("The limit is %(limit_value)d characters, and this has %(show_value)d.")
        self.validators.append(MaxLengthValidator(limit, too_long))

    def to_python(self, value: Any) -> str | None:
        return super().to_python(value.replace("\r\n", "\n") if isinstance(value, str) else value)


class SignedField(forms.IntegerField):
    """A modifier, as people type it: +2, -1, or with a typographic minus.

    It is a text box because many phones' number pads have no minus key.
    """

    default_error_messages = {"invalid": _("Write a whole number, such as +1 or -2.")}

    def __init__(self, *, limit: int = 20, **kwargs: Any) -> None:
        widget = forms.TextInput({"class": "short"})
        super().__init__(min_value=-limit, max_value=limit, widget=widget, **kwargs)

    def to_python(self, value: Any) -> int | None:
        if isinstance(value, str):
            value = re.sub(r"(?<=[-+])\s+", "", value.replace("−", "-").replace("–", "-"))
        return super().to_python(value)


HIGHEST_NUMBER = 99


class SheetNumberField(forms.IntegerField):
    def __init__(self, *, min_value: int = 0, max_value: int = HIGHEST_NUMBER, **kwargs: Any) -> None:
        kwargs.setdefault("required", False)
        widget = forms.NumberInput({"inputmode": "numeric"})
        super().__init__(min_value=min_value, max_value=max_value, widget=widget, **kwargs)


class EncodingField(forms.ChoiceField):
    """A preview's way to read its file again in another encoding. It starts at the one that was used."""

    def __init__(self) -> None:
        super().__init__(
            choices=ENCODINGS,
            label=_("Encoding"),
            help_text=_("If the accents look wrong, choose another."),
        )
