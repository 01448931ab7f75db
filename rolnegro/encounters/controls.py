"""What the GM directs an encounter with, in its scene and on the panel."""

from dataclasses import dataclass

from django_stubs_ext import StrOrPromise

from rolnegro.encounters.answers import EncounterAnswer, answer_in
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS
from rolnegro.scenes.queries import is_owed_by

MOST_CHARACTERS_WITH_FORMS = 4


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
    def linked_turns(self) -> list[Prompt]:
        """What the GM's characters can answer only on each prompt's own page."""
        return _own_prompts(self.encounter_view)[1]

    @property
    def directions(self) -> list[tuple[str, StrOrPromise]]:
        """The name and title of each direction that applies now."""
        directions = self.encounter_view.kind.presenter.directions.items()
        return [(name, form.title) for name, form in directions if form.applies(self.encounter_view)]


def own_answers(encounter_view: EncounterView) -> dict[Prompt, EncounterAnswer]:
    """The forms that a page draws for the reader's own prompts."""
    return {prompt: answer_in(encounter_view, prompt) for prompt in _own_prompts(encounter_view)[0]}


def _own_prompts(encounter_view: EncounterView) -> tuple[list[Prompt], list[Prompt]]:
    """Those that get a form, and those that get a link. Of a GM's crowd, only the next to answer gets a form."""
    reader = encounter_view.access.reader
    own = [one for one in encounter_view.prompts if is_owed_by(reader, one)]
    turns = [one for one in own if one.character_id]
    is_a_crowd = len({one.character_id for one in turns}) > MOST_CHARACTERS_WITH_FORMS
    if not (is_a_crowd and reader.is_gm) or encounter_view.is_over:
        return own, []
    up_next = next((one for one in turns if one.is_awaited), turns[0])
    drawn = (None, up_next.character_id)
    return (
        [one for one in own if one.character_id in drawn],
        [one for one in own if one.character_id not in drawn],
    )
