"""Answering an opposed roll."""

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.models import Character
from rolnegro.common.forms.stories import StoryField
from rolnegro.scenes.access import Access
from rolnegro.scenes.actions.letting_off import waive
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.systems.sombra.rolls.actions import oppose
from rolnegro.systems.sombra.rolls.contests import TERMS, close, may_step_out, opponent_of
from rolnegro.systems.sombra.rolls.forms.efforts import EffortForm
from rolnegro.systems.sombra.rolls.rolling import BARE_TARGET, is_down
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet


class OpposeAnswer(Answer, EffortForm):
    """The form for an opponent's roll. The GM gives a bare target for one who has no sheet."""

    second_button = "waive"
    body = StoryField(label=_("What you do (optional)"), rows=3)

    def __init__(self, prompt: Prompt, access: Access, data: QueryDict | None) -> None:
        super().__init__(prompt, access, data)
        terms, self.opponent = TERMS.of(prompt), opponent_of(prompt)
        contest = terms.contest
        self.challenger, self.reason, self.is_secret = contest.challenger, contest.reason, contest.hidden
        self.is_unmet = terms.unmet
        self.asked_trait, blank = terms.trait, unfiltered_sheet(self.opponent).is_blank
        self.needs_target = blank and access.reader.is_gm
        self.is_able = not is_down(self.opponent, access.reader) and (self.needs_target or not blank)
        self.fields["grades"].required = self.choice != "waive"
        self.offer_limbs()

    @property
    def roller(self) -> Character:
        return self.opponent

    @property
    def chosen_trait(self) -> str:
        return BARE_TARGET if self.needs_target else self.asked_trait

    @property
    def takes_words(self) -> bool:
        return self.is_able

    def send(self, submission: Submission) -> str:
        if self.choice == "waive":
            return waive(submission, self.prompt)
        effort = self.effort()
        assert effort is not None
        return oppose(submission, self.prompt.key, effort, self.words())


OPPOSE_PROMPT = PromptKind(
    TERMS.kind,
    OpposeAnswer,
    pgettext_lazy("what is owed", "answer an opposed roll"),
    "systems/sombra/rolls/prompts",
    "rolls#opposed",
    terms=TERMS,
    waiver="contest.waive",
    may_step_out=may_step_out,
    let_off=close,
)
