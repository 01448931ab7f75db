"""Asking for a d6 test."""

from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.roll_requests.forms import RequestForm
from rolnegro.roll_requests.texts import RollRequest
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import ask_for_test, request_test
from rolnegro.systems.gumshoe.ability_tests.asking import AbilityTestTerms, askable
from rolnegro.systems.gumshoe.ability_tests.forms.plain_tests import AbilityTestForm, hidden_field
from rolnegro.systems.gumshoe.ability_tests.roll_kind import D6_TEST


class D6RequestForm(RequestForm):
    roll_kind = D6_TEST
    candidates = staticmethod(askable)
    fallback = _("With no text for a margin, the one for a plain success or failure is read.")
    hidden = hidden_field()

    def request_if_any(self) -> RollRequest | None:
        """With no text and no deadline it is a plain test, which the campaign's rule for silence may waive."""
        request = self.request()
        return None if request == RollRequest() else request


class AskForm(D6RequestForm, AbilityTestForm):
    field_order = ["ability", "difficulty", "hidden", "situations"]

    def send(self, submission: Submission) -> str:
        scene, who, hidden = self.access.scene.key, self.cleaned_data["who"], self.cleaned_data["hidden"]
        if request := self.request_if_any():
            terms = AbilityTestTerms(self.test(), hidden, request=request)
            return request_test(submission, scene, who, terms, self.words())
        return ask_for_test(submission, scene, who, self.test(), self.words(), hidden=hidden)
