"""What the GM and players send to any kind of encounter: modifiers, closing a phase, undoing, ending."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.encounters.models import DifficultyModifier, Ruling
from rolnegro.encounters.sights import Sight
from rolnegro.web.forms.choices import OneOf, named, offer
from rolnegro.web.forms.fields import SignedField


class ProposalForm(forms.Form):
    label = forms.CharField(label=_("Circumstance"), max_length=80)
    value = SignedField(label=_("Value"), help_text=_("Positive makes it harder; negative, easier."))
    reason = forms.CharField(label=_("Reason"), max_length=500, required=False)


class RulingForm(forms.Form):
    """Its second button, `reject`, needs none of the fields."""

    value = SignedField(label=_("Value"), help_text=_("Positive makes it harder; negative, easier."))
    target = OneOf(label=_("Applies to"), required=False)
    reason = forms.CharField(label=_("Reason"), max_length=500, required=False)

    def __init__(self, sight: Sight, row: DifficultyModifier | None, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.row = row
        offer(self, "target", [("", _("The whole group")), *named(sight.known.values())])
        self.fields["value"].required = "reject" not in self.data
        if row:
            ruling = row.ruling or Ruling(accepted=True, value=row.value)
            self.initial = {"value": f"{ruling.value:+}", "target": ruling.target, "reason": ruling.reason}

    def ruling(self) -> Ruling:
        data = self.cleaned_data
        value = self.row.value if self.row and data["value"] is None else data["value"]
        return Ruling("reject" not in self.data, value or 0, data["target"], data["reason"])


class NewModifierForm(RulingForm):
    label = forms.CharField(label=_("Circumstance"), max_length=80)
    field_order = ["label"]


class ClosePhaseForm(forms.Form):
    stage = forms.CharField(widget=forms.HiddenInput)


class UndoForm(forms.Form):
    entry = forms.CharField(widget=forms.HiddenInput)
    reason = forms.CharField(label=_("Reason"), max_length=500, required=False)
    new_dice = forms.BooleanField(
        label=_("Roll new dice"), required=False, help_text=_("Otherwise the same roll gets the same faces.")
    )


class EndForm(forms.Form):
    costs = OneOf(
        label=_("Points spent and cards dealt"),
        choices=[("keep", _("They stand")), ("refund", _("Give everything back"))],
        widget=forms.RadioSelect,
    )
