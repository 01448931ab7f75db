"""Requesting a d6 test, with a text for each result."""

from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.roll_requests.forms import RequestForm
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import request_test
from rolnegro.systems.gumshoe.ability_tests.asking import AbilityTestTerms
from rolnegro.systems.gumshoe.ability_tests.forms.plain_tests import AskForm
from rolnegro.systems.gumshoe.ability_tests.roll_kind import D6_TEST


class D6RequestForm(RequestForm, AskForm):
    roll_kind = D6_TEST
    fallback = _("With no text for a margin, the one for a plain success or failure is read.")

    def send(self, submission: Submission) -> str:
        terms = AbilityTestTerms(self.test(), self.cleaned_data["hidden"], request=self.request())
        return request_test(submission, self.access.scene.key, self.cleaned_data["who"], terms, self.words())
