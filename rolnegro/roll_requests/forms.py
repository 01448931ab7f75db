"""The bases of the forms that make a roll or ask for one, and the GM's form for those who have not rolled."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.fields import ProseField
from rolnegro.common.forms.odds import OddsForm
from rolnegro.common.forms.stories import StoryField
from rolnegro.roll_requests.actions import settle_test
from rolnegro.roll_requests.kinds import ROLL_FOR_THEM, ROLL_KINDS, RollKind
from rolnegro.roll_requests.texts import RollRequest
from rolnegro.scenes.access import Access
from rolnegro.scenes.forms.deadlines import DeadlineForm
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.posts.posting import Words

LONGEST_TEXT = 5000
ONLY_THE_MET = _("A hidden character is offered once the players have met them in this scene.")
NOBODY_CAN = _(
    "Nobody in this scene can make this roll. It takes a character who is in play, with a sheet for these rules."
)


class SceneRollForm(forms.Form):
    """Something done in a scene with some of its `candidates`. A subclass has the fields `who` and `body`."""

    def __init__(self, access: Access, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.access, self.characters = access, self.candidates(access)
        offer(self, "who", named(self.characters))

    @staticmethod
    def candidates(access: Access) -> list[Character]:
        raise NotImplementedError

    def current(self, name: str) -> Any:
        """A field's value as the form is drawn, or None if it makes no sense."""
        try:
            return self.fields[name].clean(self[name].value())
        except ValidationError:
            return None

    def words(self) -> Words:
        return Words(self.cleaned_data["body"])

    def send(self, submission: Submission) -> str:
        raise NotImplementedError


class AskingForm(SceneRollForm):
    who = ManyOf(label=_("Who takes it"), help_text=ONLY_THE_MET)
    body = StoryField(label=_("What is happening"), help_text=_("Optional."))


class RequestForm(AskingForm, DeadlineForm):
    """Asks for a roll of one `roll_kind`, with a deadline and a text for each of its results.

    When the GM changes the kind of roll, fields of the same name keep their value.
    """

    # The browser could not point at an empty field that is hidden behind an `obstacle`.
    use_required_attribute = False
    has_odds = True  # Loads the script that redraws the fields for another kind.
    roll_kind: RollKind
    kind_template = "roll_requests/kind_fields.html"
    """Draws the fields that a subclass adds."""
    fallback: StrOrPromise = ""
    """Tells the GM which text is read for a result that has none."""

    def __init__(self, access: Access, *args: Any, **kwargs: Any) -> None:
        super().__init__(access, *args, **kwargs)
        self.fields["who"].initial = [one.key for one in self.characters if one.player_id and one.listed]
        for result, name in self.results.items():
            self.fields[f"on_{result}"] = ProseField(label=str(name), limit=LONGEST_TEXT, rows=2)

    @property
    def results(self) -> Mapping[str, StrOrPromise]:
        """Those with a text. If they depend on a field, call it `rolled`: the page is redrawn as it changes."""
        return self.roll_kind.results

    @property
    def obstacle(self) -> StrOrPromise:
        """Why no roll of this kind can be asked for, if none can."""
        return "" if self.characters else NOBODY_CAN

    @property
    def has_texts(self) -> bool:
        return any(field.value() for field in self.text_fields())

    def text_fields(self) -> list[forms.BoundField]:
        return [self[f"on_{result}"] for result in self.results]

    def kind_fields(self) -> list[forms.BoundField]:
        shared = {*RequestForm.base_fields, *(field.name for field in self.text_fields())}
        return [field for field in self if field.name not in shared]

    def request(self) -> RollRequest:
        data, deadline = self.cleaned_data, self.deadline()
        texts = {str(result): text for result in self.results if (text := data[f"on_{result}"])}
        return RollRequest(texts, deadline.hours, deadline.due)


class SettleForm(OddsForm):
    """Rolls or waives the open prompts of one post. Its `rolls` are those of them that ask for a roll."""

    choice = OneOf(label=_("For those who have not rolled"), widget=forms.RadioSelect)

    def __init__(self, owed: Sequence[Prompt], campaign: Campaign, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.rolls, self._campaign = [one for one in owed if one.kind in ROLL_KINDS], campaign
        self._kind = ROLL_KINDS[self.rolls[0].kind] if self.rolls else None
        self.roll_label = self._kind.roll_label if self._kind else ROLL_FOR_THEM
        offer(self, "choice", [("roll", self.roll_label), ("waive", _("Waive the test"))])

    def warn(self) -> list[str]:
        return self._kind.warnings(self._campaign, self.rolls) if self._kind else []

    def send(self, submission: Submission, scene_key: str, post_key: str) -> str:
        return settle_test(submission, scene_key, post_key, roll=self.cleaned_data["choice"] == "roll")
