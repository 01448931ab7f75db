"""What answering a prompt is in any kind of encounter: a command for its engine."""

from typing import Any

from django.http import Http404, QueryDict

from rolnegro.campaigns.write_path import Submission
from rolnegro.encounters.actions.playing import answer
from rolnegro.encounters.reader_view import Sight
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.answers import Answer


class EncounterAnswer(Answer):
    fight: Any
    """The reader's view, to which each kind gives its type."""

    def __init__(self, prompt: Prompt, sight: Sight, data: QueryDict | None) -> None:
        super().__init__(prompt, sight.seat, data)
        self.sight, self.fight = sight, sight.view
        self.prepare()

    def prepare(self) -> None:
        """Fill in what is on offer."""

    def command(self) -> Any:
        raise Http404

    def send(self, submission: Submission) -> str:
        seen = self.prompt, self.sight.encounter
        return answer(submission, self.prompt.key, self.command(), self.words(), *seen)


class AtTheDesk(EncounterAnswer):
    """The GM answers with controls that the panel always has, such as those that resolve a round."""

    is_drawn_by_the_desk = True
