"""The GM's answer to a use of an ability, and a player's to the offer of a benefit."""

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import pgettext_lazy

from rolnegro.campaigns.write_path import Submission
from rolnegro.case.inquiry.answer_form import MOST_SHOWN, InquiryAnswer
from rolnegro.case.inquiry.models import Lead
from rolnegro.scenes.actions.letting_off import waive
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.systems.gumshoe.ability_tests.actions.pushes import push_warnings
from rolnegro.systems.gumshoe.investigation.benefits import buy_benefit, offer_benefit
from rolnegro.systems.gumshoe.investigation.inquiry import OFFERS, USES, AbilityInquiry, still_to_buy
from rolnegro.systems.gumshoe.sheets.stored import sheet_of

FOLDER = "systems/gumshoe/investigation"


class UseAnswer(InquiryAnswer):
    kind = AbilityInquiry
    buttons = ("clue", "benefit")
    benefit = forms.SlugField(required=False)

    @cached_property
    def benefits(self) -> list[Lead]:
        assert isinstance(self.inquiry, AbilityInquiry)
        return self.inquiry.unoffered()[:MOST_SHOWN]

    @property
    def pushes(self) -> int:
        return sheet_of(self.inquiry.character).pushes

    def send(self, submission: Submission) -> str:
        if benefit := self.cleaned_data["benefit"]:
            return offer_benefit(submission, self.prompt.key, benefit, self.words())
        return super().send(submission)


class OfferAnswer(Answer):
    second_button = "waive"

    @property
    def ability(self) -> str:
        return OFFERS.of(self.prompt).ability

    @property
    def pushes(self) -> int:
        assert self.prompt.character is not None
        return sheet_of(self.prompt.character).pushes

    def warn(self) -> list[str]:
        assert self.prompt.character is not None
        return push_warnings(self.prompt.character, self.ability, self.access.reader.campaign)

    def send(self, submission: Submission) -> str:
        return waive(submission, self.prompt) if self.choice else buy_benefit(submission, self.prompt.key)


USE_PROMPT = PromptKind(
    USES.kind,
    UseAnswer,
    pgettext_lazy("what is owed", "say what an ability finds"),
    FOLDER,
    "clues#answering",
    terms=USES,
    is_about_a_character=True,
)
OFFER_PROMPT = PromptKind(
    OFFERS.kind,
    OfferAnswer,
    pgettext_lazy("what is owed", "spend a Push or keep it"),
    FOLDER,
    "clues#benefits",
    terms=OFFERS,
    may_step_out=lambda _act, _prompt: True,
    is_needless=lambda campaign, prompt: still_to_buy(campaign, prompt) is None,
    needs_a_player=True,
    comes_last=True,
)
