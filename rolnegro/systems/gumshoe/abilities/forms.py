"""A general ability, new or edited."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from combat.abilities import AbilityClass
from rolnegro.systems.gumshoe.terms import ABILITY_CLASSES


class NewAbilityForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=40)
    group = forms.TypedChoiceField(
        label=pgettext_lazy("ability", "Class"),
        choices=ABILITY_CLASSES.items(),
        coerce=AbilityClass,
        widget=forms.RadioSelect,
        help_text=_("Physical is for the body, Presence for nerve and instinct, and Focus for careful work."),
    )


class AbilityForm(NewAbilityForm):
    retired = forms.BooleanField(
        label=pgettext_lazy("ability", "Retired"),
        required=False,
        help_text=_("It disappears from sheets and tests. Its points are kept, in case you bring it back."),
    )
