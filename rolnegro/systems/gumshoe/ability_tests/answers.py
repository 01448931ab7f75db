"""Answering a test that was asked for, and an invitation to follow or help its leader."""

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from combat import joint_tests
from combat.card_rules.consequences import Ban
from combat.hands import held_effects
from combat.joint_tests import FARE, Joint
from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.odds import Odds
from rolnegro.common.forms.stories import StoryField
from rolnegro.scenes.access import Access
from rolnegro.scenes.actions.letting_off import waive
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.systems.gumshoe.ability_tests import asking, partners
from rolnegro.systems.gumshoe.ability_tests.actions.joint_tests import make_offer
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import answer_test
from rolnegro.systems.gumshoe.ability_tests.asking import TERMS, can_be_taken
from rolnegro.systems.gumshoe.ability_tests.forms.spends import SpendField, SpendForm
from rolnegro.systems.gumshoe.ability_tests.test_previews import preview_test
from rolnegro.systems.gumshoe.death_warnings import word_unknown_danger
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules


class AbilityTestAnswer(Answer, SpendForm):
    second_button = "waive"
    spend = SpendField()
    body = StoryField(label=_("What you do (optional)"), rows=3)

    def __init__(self, prompt: Prompt, access: Access, data: QueryDict | None) -> None:
        super().__init__(prompt, access, data)
        assert prompt.character is not None
        terms, reader = TERMS.of(prompt), access.reader
        house = gumshoe_rules(reader.campaign).house
        self.hazard, self.joint, self.voluntary = terms.hazard, terms.joint, terms.voluntary
        self.shares = partners.expected(prompt, house) if terms.joint else []
        support, hidden = joint_tests.support(self.shares), terms.hidden and not reader.is_gm
        self.test_preview = preview_test(terms.as_rolled, prompt.character, house, support, hidden=hidden)
        self.can_be_taken = can_be_taken(prompt, house)
        self.fields["spend"].required = self.choice != "waive"

    def warn(self) -> list[str]:
        return (
            [word_unknown_danger(str(self.prompt.character))]
            if self.test_preview and self.test_preview.could_be_final
            else []
        )

    @property
    def takes_words(self) -> bool:
        return bool(self.test_preview and self.test_preview.spends)

    def send(self, submission: Submission) -> str:
        if self.choice == "waive":
            return waive(submission, self.prompt)
        return answer_test(submission, self.prompt.key, self.cleaned_data["spend"], self.words())


class JoinAnswer(Answer):
    second_button = "stay_out"
    spend = SpendField()
    body = StoryField(label=_("What you do (optional)"), rows=3)

    def __init__(self, prompt: Prompt, access: Access, data: QueryDict | None) -> None:
        super().__init__(prompt, access, data)
        assert prompt.character is not None
        self.offer = offer = partners.OFFER.of(prompt)
        sheet, house = sheet_of(prompt.character), gumshoe_rules(access.reader.campaign).house
        self.follows, self.pool = offer.joint is Joint.PIGGYBACK, sheet.pool(offer.ability)
        self.no_spends = held_effects.forbidding_card(sheet, Ban.SPENDS, house, offer.ability)
        self.would_drag = joint_tests.payable(sheet, offer.ability, house) < FARE
        useful = joint_tests.useful_help(sheet, offer.ability, house)
        self.options = [joint_tests.promised(offer.joint, prompt.character.name, one) for one in useful]
        self.fields["spend"].initial = offer.points
        self.fields["spend"].required = not (self.follows or self.choice)

    def odds(self) -> Odds:
        return {"drags": self.follows and self.would_drag}

    def send(self, submission: Submission) -> str:
        points = 0 if self.choice else FARE if self.follows else self.cleaned_data["spend"]
        return make_offer(submission, self.prompt.key, points, self.words())


_FOLDER = "systems/gumshoe/ability_tests/prompts"
PROMPTS = (
    PromptKind(
        asking.TERMS.kind,
        AbilityTestAnswer,
        pgettext_lazy("what is owed", "take a test"),
        _FOLDER,
        "tests#test",
        terms=asking.TERMS,
        waiver="test.waive",
        may_step_out=asking.may_step_out,
        let_off=partners.close_with_offers,
    ),
    PromptKind(
        partners.OFFER.kind,
        JoinAnswer,
        pgettext_lazy("what is owed", "follow or help"),
        _FOLDER,
        "tests#together",
        terms=partners.OFFER,
    ),
)
