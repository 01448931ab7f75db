"""Choosing what goes in a book."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.audiences import Reader
from rolnegro.transfer.book.selection import BookOptions, viewpoints


class BookForm(forms.Form):
    eyes = forms.ChoiceField(
        label=_("Point of view"),
        error_messages={
            "invalid_choice": _("You can no longer read the story as that character. Choose another view.")
        },
    )
    dice = forms.BooleanField(label=_("With dice and turns"), required=False)
    notes = forms.BooleanField(label=_("With game notes"), required=False)
    out_of_character = forms.BooleanField(label=_("With out-of-character scenes"), required=False)

    def __init__(self, data: Any, reader: Reader) -> None:
        super().__init__(data, label_suffix="")
        eyes = self.fields["eyes"]
        assert isinstance(eyes, forms.ChoiceField)
        offered = viewpoints(reader)
        eyes.choices = list(offered.items())
        if len(offered) == 1:
            eyes.widget, eyes.initial = forms.HiddenInput(), next(iter(offered))

    @property
    def options(self) -> BookOptions:
        return BookOptions(**self.cleaned_data)
