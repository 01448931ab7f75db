"""What the GM directs an encounter with, in its scene and on the panel."""

from dataclasses import dataclass

from django_stubs_ext import StrOrPromise

from rolnegro.encounters.answers import EncounterAnswer
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS


@dataclass(frozen=True)
class Controls:
    """A kind's `controls.html` gets this as `controls`."""

    encounter_view: EncounterView
    answers: tuple[EncounterAnswer, ...] = ()
    """The forms of what the GM owes. A scene leaves them out, since it draws them as the GM's turn."""

    @property
    def answered_here(self) -> list[Prompt]:
        """The prompts that have no form of their own beside the controls, such as a round to resolve."""
        return [
            one for one in self.encounter_view.prompts if PROMPT_KINDS[one.kind].form.is_drawn_by_controls
        ]

    @property
    def directions(self) -> list[tuple[str, StrOrPromise]]:
        """The name and title of each direction that applies now."""
        directions = self.encounter_view.kind.presenter.directions.items()
        return [(name, form.title) for name, form in directions if form.applies(self.encounter_view)]
