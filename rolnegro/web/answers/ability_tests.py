"""Answering a test that the GM asked for."""

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from combat.ability_tests import odds_by_spend
from combat.hands import burdens
from rolnegro.campaigns.write_path import Submission
from rolnegro.scenes.access import Access
from rolnegro.scenes.actions.ability_tests import answer_test, terms_of, waive_test
from rolnegro.scenes.models import Prompt
from rolnegro.web.answers.base import Answer, SpendField
from rolnegro.web.forms.fields import ProseField


class AbilityTestAnswer(Answer):
    second_button = "waive"
    spend = SpendField()
    body = ProseField(label=_("What you do (optional)"), rows=3)

    def __init__(self, prompt: Prompt, seat: Access, data: QueryDict | None) -> None:
        super().__init__(prompt, seat, data)
        assert prompt.character is not None
        test, sheet = terms_of(prompt), prompt.character.sheet
        self.ability, self.difficulty = test.ability, test.difficulty
        self.deals_cards = bool(test.stakes.minor or test.stakes.major)
        house = seat.reader.campaign.house
        self.pool, self.odds = sheet.pool(test.ability), odds_by_spend(test, sheet, house)
        self.modifiers = burdens.modifiers(sheet, test.ability, house, test.situations)
        self.fields["spend"].required = self.choice != "waive"

    def send(self, submission: Submission) -> str:
        if self.choice == "waive":
            return waive_test(submission, self.prompt.key)
        return answer_test(submission, self.prompt.key, self.cleaned_data["spend"], self.words())
