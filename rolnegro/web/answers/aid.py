"""Answering an ally who asks for help with a card."""

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from combat.hands import offers
from combat.refusals import Refusal
from rolnegro.campaigns.write_path import Submission
from rolnegro.scenes.access import Access
from rolnegro.scenes.actions.hands import decline_aid, give_aid
from rolnegro.scenes.hands import request_of
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.outlooks import outlook
from rolnegro.web.answers.base import Answer, SpendField
from rolnegro.web.forms.stories import StoryField
from rolnegro.web.wording.refusals import word_refusal


class AidAnswer(Answer):
    """With an `obstacle`, such as a card that is gone, all that is left is to decline."""

    second_button = "decline"
    spend = SpendField(required=False)
    body = StoryField(label=_("What you do (optional)"), rows=3)

    def __init__(self, prompt: Prompt, seat: Access, data: QueryDict | None) -> None:
        super().__init__(prompt, seat, data)
        assert prompt.character is not None
        campaign, rule, sheet = seat.reader.campaign, request_of(prompt), prompt.character.sheet
        self.holder, self.obstacle = campaign.characters.get(key=rule.holder), ""
        try:
            self.offer = rule.offer_in(self.holder)
            offers.check(self.offer, sheet, campaign.house, prompt.character.key)
        except Refusal as refusal:
            self.obstacle = word_refusal(refusal, campaign)
            return
        if self.offer.test:
            self.outlook = outlook(self.offer.test, sheet, campaign.house)
            self.fields["spend"].required = self.choice != self.second_button

    def send(self, submission: Submission) -> str:
        if self.choice == self.second_button:
            return decline_aid(submission, self.prompt.key, self.words())
        return give_aid(submission, self.prompt.key, self.cleaned_data["spend"] or 0, self.words())
