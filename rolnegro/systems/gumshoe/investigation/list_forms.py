"""The GM's forms for the list of investigative abilities."""

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.systems.gumshoe.investigation.ability_list import MOST_LISTED
from rolnegro.systems.gumshoe.investigation.fields import TypedAbilities
from rolnegro.systems.gumshoe.investigation.names import LONGEST_NAME


class AddForm(forms.Form):
    names = TypedAbilities(MOST_LISTED, label=_("New abilities, one on each line"))


class RenameForm(forms.Form):
    name = forms.CharField(
        label=_("Name"),
        max_length=LONGEST_NAME,
        help_text=_(
            "It changes on every sheet and clue. The name of another ability joins the two for good."
        ),
    )

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())
