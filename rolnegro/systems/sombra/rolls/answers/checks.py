"""Answering a request for a Sistema Sombra roll."""

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.odds import Odds
from rolnegro.common.forms.stories import StoryField
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import Access
from rolnegro.scenes.actions.letting_off import waive
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.systems.sombra.rolls.actions import answer_check
from rolnegro.systems.sombra.rolls.checks import TERMS, is_able
from rolnegro.systems.sombra.rolls.rolling import attempt_by
from sombra.modifiers import Attempt


class CheckAnswer(Answer):
    second_button = "waive"
    body = StoryField(label=_("What you do (optional)"), rows=3)

    def __init__(self, prompt: Prompt, access: Access, data: QueryDict | None) -> None:
        super().__init__(prompt, access, data)
        assert prompt.character is not None
        effort = TERMS.of(prompt).effort
        self.trait, self.obstacle = effort.trait, ""
        self.attempt: Attempt | None = None
        try:
            self.attempt = attempt_by(access.reader, prompt.character, effort)
        except Refused as refused:
            self.obstacle = refused.message

    def odds(self) -> Odds:
        return {self.trait: self.attempt.odds} if self.attempt else {}

    @property
    def takes_words(self) -> bool:
        return self.attempt is not None

    def send(self, submission: Submission) -> str:
        if self.choice == "waive":
            return waive(submission, self.prompt)
        return answer_check(submission, self.prompt.key, self.words())


CHECK_PROMPT = PromptKind(
    TERMS.kind,
    CheckAnswer,
    pgettext_lazy("what is owed", "make a requested roll"),
    "systems/sombra/rolls/prompts",
    "pace#requests",
    terms=TERMS,
    waiver="check.waive",
    may_step_out=lambda act, prompt: not is_able(act, prompt),
)
