"""The form with which each kind of prompt is answered."""

from collections.abc import Callable

from django.http import QueryDict

from rolnegro.encounters.reader_view import Sight
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.owed_posts import PROMPT_KIND as POST
from rolnegro.scenes.prompts.post_answer import PostAnswer
from rolnegro.systems.gumshoe.ability_tests.answers import AbilityTestAnswer, JoinAnswer
from rolnegro.systems.gumshoe.ability_tests.asking import PROMPT_KIND as TEST
from rolnegro.systems.gumshoe.ability_tests.partners import PROMPT_KIND as JOIN
from rolnegro.systems.gumshoe.cards.hands.answers import AidAnswer
from rolnegro.systems.gumshoe.cards.hands.queries import PROMPT_KIND as AID
from rolnegro.systems.sombra.rolls.answers.checks import CheckAnswer
from rolnegro.systems.sombra.rolls.answers.contests import OpposeAnswer
from rolnegro.systems.sombra.rolls.checks import PROMPT_KIND as CHECK
from rolnegro.systems.sombra.rolls.contests import PROMPT_KIND as OPPOSE

OUTSIDE_ENCOUNTERS: dict[str, Callable[[Prompt, Access, QueryDict | None], Answer]] = {
    TEST: AbilityTestAnswer,
    CHECK: CheckAnswer,
    AID: AidAnswer,
    POST: PostAnswer,
    JOIN: JoinAnswer,
    OPPOSE: OpposeAnswer,
}
"""The kinds of prompt that a post opens. No encounter may use their names."""


def form_for(prompt: Prompt, seat: Access, sight: Sight | None, data: QueryDict | None = None) -> Answer:
    """`sight` is the encounter that asks, if one does."""
    if sight is None:
        return OUTSIDE_ENCOUNTERS[prompt.kind](prompt, seat, data)
    return sight.kind.presenter.answers[prompt.kind](prompt, sight, data)
