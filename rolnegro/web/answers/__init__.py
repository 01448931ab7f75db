"""The form with which each kind of prompt is answered."""

from collections.abc import Callable

from django.http import QueryDict

from rolnegro.encounters.sights import Sight
from rolnegro.scenes.access import Access
from rolnegro.scenes.actions import ability_tests
from rolnegro.scenes.models import Prompt
from rolnegro.web.answers import group_fight
from rolnegro.web.answers.ability_tests import AbilityTestAnswer
from rolnegro.web.answers.base import Answer

OUTSIDE_ENCOUNTERS: dict[str, Callable[[Prompt, Access, QueryDict | None], Answer]] = {
    ability_tests.PROMPT_KIND: AbilityTestAnswer,
}
"""The kinds of prompt that a post opens. No encounter may use their names."""


def form_for(prompt: Prompt, seat: Access, sight: Sight | None, data: QueryDict | None = None) -> Answer:
    """`sight` is the encounter that asks, if one does."""
    if sight is None:
        return OUTSIDE_ENCOUNTERS[prompt.kind](prompt, seat, data)
    return group_fight.ANSWERS[prompt.kind](prompt, sight, data)
