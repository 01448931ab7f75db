"""Requesting a d6 test, with a text for each result."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from combat.degrees import Degree
from rolnegro.campaigns.write_path import Submission
from rolnegro.roll_requests.forms import RequestForm
from rolnegro.scenes.access import Access
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import request_test
from rolnegro.systems.gumshoe.ability_tests.asking import Terms
from rolnegro.systems.gumshoe.ability_tests.forms.plain_tests import AskForm


class D6RequestForm(RequestForm, AskForm):
    results = tuple(Degree)
    fallback = _("With no text for a margin, the one for a plain success or failure is read.")

    def __init__(self, seat: Access, *args: Any, **kwargs: Any) -> None:
        super().__init__(seat, *args, **kwargs)
        self.prepare(self.characters)

    def send(self, submission: Submission) -> str:
        terms = Terms(self.test(), self.cleaned_data["hidden"], request=self.request())
        return request_test(submission, self.seat.scene.key, self.cleaned_data["who"], terms, self.words())
