"""The base forms that answer an encounter's prompts, each with a command for its engine."""

from typing import Any, Self

from django.http import Http404, QueryDict

from rolnegro.campaigns.write_path import Submission
from rolnegro.encounters.actions.playing import answer
from rolnegro.encounters.queries import encounter_in
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS


class EncounterAnswer(Answer):
    in_encounter = True
    fight: Any
    """The reader's view, to which each kind gives its type."""

    def __init__(self, prompt: Prompt, encounter_view: EncounterView, data: QueryDict | None) -> None:
        super().__init__(prompt, encounter_view.access, data)
        self.encounter_view, self.fight = encounter_view, encounter_view.view
        self.prepare()

    @classmethod
    def for_prompt(cls, prompt: Prompt, access: Access, data: QueryDict | None = None) -> Self | None:
        encounter_view = EncounterView(access, encounter_in(access, prompt.topic))
        return cls(prompt, encounter_view, data) if encounter_view.asks(prompt) else None

    def prepare(self) -> None:
        """Fill in what is on offer."""

    def command(self) -> Any:
        raise Http404

    def send(self, submission: Submission) -> str:
        seen = self.prompt, self.encounter_view.encounter
        return answer(submission, self.prompt.key, self.command(), self.words(), *seen)


class ControlsAnswer(EncounterAnswer):
    """The GM answers with controls that they always have, such as those that resolve a round."""

    is_drawn_by_controls = True


def answer_in(encounter_view: EncounterView, prompt: Prompt) -> EncounterAnswer:
    """The blank form of one of `encounter_view.prompts`, for a page that has read the encounter already."""
    form = PROMPT_KINDS[prompt.kind].form
    assert issubclass(form, EncounterAnswer)
    return form(prompt, encounter_view, None)
