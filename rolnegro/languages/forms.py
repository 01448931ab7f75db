"""The GM's forms for the list of languages, and for who knows them."""

from dataclasses import dataclass

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, offer
from rolnegro.languages.models import LONGEST_NAME, Language
from rolnegro.languages.queries import Pair, fluencies, offered

# A name follows "In", where Spanish wants no capital.
_AS_TYPED = forms.TextInput({"autocapitalize": "none"})


class AddForm(forms.Form):
    names = forms.CharField(
        label=_("New languages"),
        help_text=_("One, or several with commas between them: Russian, German, thieves’ cant."),
        max_length=2000,
        widget=_AS_TYPED,
    )

    def clean_names(self) -> list[str]:
        names = [" ".join(name.split()) for name in self.cleaned_data["names"].split(",") if name.strip()]
        if not names:
            raise ValidationError(_("Write the name of a language."))
        if any(len(name) > LONGEST_NAME for name in names):
            message = _("A language’s name can have at most %(limit)d letters. Is a comma missing?")
            raise ValidationError(message % {"limit": LONGEST_NAME})
        return names


class RenameForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME, widget=_AS_TYPED)

    def __init__(self, language: Language, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"name": language.name}, auto_id=f"{language.key}-%s")
        self.language = language


@dataclass(frozen=True)
class Cell:
    language: str
    value: str
    is_ticked: bool


class FluencyForm(forms.Form):
    """A box for each character and language. It changes only the boxes that the GM did, whatever happened meanwhile."""

    knows = ManyOf(label=_("Languages"), required=False)
    knew = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, gm: Reader, characters: list[Character], data: QueryDict | None = None) -> None:
        known = sorted(map(":".join, fluencies(gm, characters)))
        super().__init__(data, initial={"knows": known, "knew": " ".join(known)})
        self.characters, self.languages = characters, offered(gm.campaign)
        offer(
            self,
            "knows",
            ((f"{who.key}:{one.key}", one.name) for who in characters for one in self.languages),
        )

    @property
    def rows(self) -> list[tuple[str, list[Cell]]]:
        """Each character's name, with their boxes."""
        ticked = set(self["knows"].value() or ())

        def cell(who: str, language: Language) -> Cell:
            return Cell(language.name, value := f"{who}:{language.key}", value in ticked)

        return [(name, [cell(key, one) for one in self.languages]) for key, name in named(self.characters)]

    @property
    def learned(self) -> set[Pair]:
        return self.ticked - self._shown

    @property
    def forgotten(self) -> set[Pair]:
        on_offer = {one.key for one in self.languages}
        return {pair for pair in self._shown - self.ticked if pair[1] in on_offer}

    @property
    def ticked(self) -> set[Pair]:
        return _pairs(self.cleaned_data["knows"])

    @property
    def _shown(self) -> set[Pair]:
        return _pairs(self.cleaned_data["knew"].split())


class CharacterFluencyForm(FluencyForm):
    all_along = forms.BooleanField(
        label=_("Let them understand what was already said"),
        help_text=_("In the ticked languages, and in every post that they can read. This cannot be undone."),
        required=False,
    )


def _pairs(values: list[str]) -> set[Pair]:
    return {value.partition(":")[::2] for value in values}
