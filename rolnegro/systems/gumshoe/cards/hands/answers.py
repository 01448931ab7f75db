"""Answering an ally who asks for help with a card."""

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from combat import death_risk
from combat.hands import offers
from combat.refusals import Refusal
from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.stories import StoryField
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.systems.gumshoe.ability_tests.forms.spends import SpendField, SpendForm
from rolnegro.systems.gumshoe.ability_tests.test_previews import Dangers, preview_test
from rolnegro.systems.gumshoe.cards.hands.actions import decline_aid, give_aid
from rolnegro.systems.gumshoe.cards.hands.queries import REQUEST, card_is_gone
from rolnegro.systems.gumshoe.cards.push_kinds import kinds_of
from rolnegro.systems.gumshoe.death_warnings import word_dangers
from rolnegro.systems.gumshoe.refusals import word_refusal
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules


class AidAnswer(Answer, SpendForm):
    """An ally helps with a card. With an `obstacle`, such as a card that is gone, they can only decline."""

    second_button = "decline"
    spend = SpendField(required=False)
    body = StoryField(label=_("What you do (optional)"), rows=3)

    def __init__(self, prompt: Prompt, access: Access, data: QueryDict | None) -> None:
        super().__init__(prompt, access, data)
        assert prompt.character is not None
        campaign, rule, sheet = access.reader.campaign, REQUEST.of(prompt), sheet_of(prompt.character)
        self.holder, self.obstacle = campaign.characters.get(key=rule.holder), ""
        self.house = gumshoe_rules(campaign).house
        try:
            self.offer = rule.offer_in(self.holder)
            offers.check(self.offer, sheet, self.house, prompt.character.key)
            offers.check_kind(self.offer, kinds_of(prompt.character.investigative, campaign))
        except Refusal as refusal:
            self.obstacle = word_refusal(refusal, campaign)
            return
        if self.offer.test:
            self.test_preview = preview_test(
                self.offer.test,
                prompt.character,
                self.house,
                dangers=self._dangers,
                sheet=offers.after_paying(self.offer, sheet, self.house),
            )
            self.fields["spend"].required = self.choice != self.second_button

    def _dangers(self, spend: int) -> Dangers:
        """The dangers to both characters. Whoever asks for help lets the ally know what it could cost them."""
        ally, offer = self.prompt.character, self.offer
        assert ally is not None
        played = offer, spend, sheet_of(self.holder), sheet_of(ally), self.house
        return [(self.holder.name, death_risk.of_aid(*played)), (ally.name, death_risk.of_aiding(*played))]

    def warn(self) -> list[str]:
        return [] if self.obstacle or self.test_preview else word_dangers(self._dangers(0))

    def send(self, submission: Submission) -> str:
        if self.choice == self.second_button:
            return decline_aid(submission, self.prompt.key, self.words())
        return give_aid(submission, self.prompt.key, self.cleaned_data["spend"] or 0, self.words())


AID_PROMPT = PromptKind(
    REQUEST.kind,
    AidAnswer,
    pgettext_lazy("what is owed", "help with a card"),
    "systems/gumshoe/cards/hands",
    "cards#recovery",
    terms=REQUEST,
    is_needless=card_is_gone,
    is_about_a_character=True,
)
