"""What the GM and players send to any kind of encounter: modifiers, closing a phase, undoing, ending."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.fields import SignedField
from rolnegro.common.forms.odds import WarnedForm
from rolnegro.common.forms.stories import StoryField
from rolnegro.encounters.actions.playing import direct
from rolnegro.encounters.models import DifficultyModifier, Ruling
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.scenes.passages.forms import allow_passages
from rolnegro.scenes.posts.posting import SILENCE, Words


class ProposalForm(forms.Form):
    label = forms.CharField(label=_("Circumstance"), max_length=80)
    value = SignedField(label=_("Value"), help_text=_("Positive makes it harder; negative, easier."))
    target = OneOf(label=_("Applies to"), required=False)
    reason = forms.CharField(label=_("Reason"), max_length=500, required=False)

    def __init__(self, encounter_view: EncounterView, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if encounter_view.personal_modifiers:
            offer(self, "target", _targets(encounter_view))
            self.initial["target"] = next(iter(encounter_view.known), "")
        else:
            del self.fields["target"]


def _targets(encounter_view: EncounterView) -> list[tuple[str, Any]]:
    return [
        ("", _("Everyone") if encounter_view.personal_modifiers else _("The whole group")),
        *encounter_view.targets.items(),
    ]


class RulingForm(forms.Form):
    """The GM's ruling on a modifier. Its second button, `reject`, needs none of the fields."""

    value = SignedField(label=_("Value"), help_text=_("Positive makes it harder; negative, easier."))
    target = OneOf(label=_("Applies to"), required=False)
    reason = forms.CharField(label=_("Reason"), max_length=500, required=False)

    def __init__(
        self, encounter_view: EncounterView, row: DifficultyModifier | None, *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.row = row
        offer(self, "target", _targets(encounter_view))
        self.fields["value"].required = "reject" not in self.data
        if row:
            ruling = row.ruling or Ruling(accepted=True, value=row.value, target=row.proposed_for)
            self.initial = {"value": f"{ruling.value:+}", "target": ruling.target, "reason": ruling.reason}

    def ruling(self) -> Ruling:
        data = self.cleaned_data
        value = self.row.value if self.row and data["value"] is None else data["value"]
        return Ruling("reject" not in self.data, value or 0, data["target"], data["reason"])


class NewModifierForm(RulingForm):
    label = forms.CharField(label=_("Circumstance"), max_length=80)
    field_order = ["label"]


class ClosePhaseForm(WarnedForm):
    stage = forms.CharField(widget=forms.HiddenInput)


class UndoForm(forms.Form):
    reason = forms.CharField(label=_("Reason"), max_length=500, required=False)
    new_dice = forms.BooleanField(
        label=_("Roll new dice"), required=False, help_text=_("Otherwise the same roll gets the same faces.")
    )


class UndoStepForm(UndoForm):
    entry = forms.CharField(widget=forms.HiddenInput)
    promised_same_dice = forms.BooleanField(required=False, widget=forms.HiddenInput)


class EndForm(WarnedForm):
    body = StoryField(label=_("Tell how it ends"), help_text=_("Optional."), rows=3)
    costs = OneOf(
        choices=[("keep", _("They stand")), ("refund", _("Give everything back"))],
        initial="keep",
        widget=forms.RadioSelect,
    )

    def __init__(self, encounter_view: EncounterView, data: QueryDict | None) -> None:
        kind = encounter_view.kind
        super().__init__(kind.presenter.ending_warnings(encounter_view), data)
        self.auto_id = "ending-%s"
        self.fields["costs"].label = kind.presenter.costs
        if not kind.has_costs:
            del self.fields["costs"]


class Direction(forms.Form):
    """A command that the GM gives unasked. Its form has a `title`, perhaps an `intro`, and `verb` on its button."""

    title: StrOrPromise
    verb: StrOrPromise
    intro: StrOrPromise = ""
    page = "common/form_page.html"

    def __init__(self, encounter_view: EncounterView, data: QueryDict | None = None, about: str = "") -> None:
        """`about` is the key of the participant beside whom the link to the form was drawn."""
        super().__init__(data, auto_id="direction-%s")
        self.encounter_view, self.about = encounter_view, about
        allow_passages(self, encounter_view.access)
        self.prepare()

    @classmethod
    def applies(cls, encounter_view: EncounterView) -> bool:
        """Whether the GM is offered this direction now."""
        return not encounter_view.is_over

    def prepare(self) -> None:
        """Fill in what is on offer."""

    def command(self) -> Any:
        raise NotImplementedError

    def words(self) -> Words:
        return SILENCE

    def send(self, submission: Submission, confirmed: str) -> str:
        return direct(submission, self.encounter_view.encounter.key, self.command(), confirmed, self.words())


class UnlistedDirection(Direction):
    """A direction that is offered beside what it is about, and not in the list of commands."""

    @classmethod
    def applies(cls, encounter_view: EncounterView) -> bool:
        return False
