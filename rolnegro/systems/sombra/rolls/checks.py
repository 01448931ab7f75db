"""A Sistema Sombra roll that the GM requests: its prompts, and the roll that answers each."""

from dataclasses import dataclass

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import EVERYONE, Reader
from rolnegro.characters.models import Character
from rolnegro.roll_requests.kinds import RollKind
from rolnegro.roll_requests.texts import RollRequest, fulfil
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.met_characters import without_the_unmet
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.scenes.prompts.rows import close_prompts
from rolnegro.scenes.prompts.terms import PromptTerms
from rolnegro.systems.sombra import terms
from rolnegro.systems.sombra.rolls.clues import look_for_clues
from rolnegro.systems.sombra.rolls.notices import OwnRoll
from rolnegro.systems.sombra.rolls.rolling import Effort, can_roll, roll_for
from sombra.rolls import outcomes_reached


@dataclass(frozen=True)
class CheckTerms:
    """A requested roll. The GM sets the whole `effort`, so a player gains nothing by silence."""

    effort: Effort
    request: RollRequest


TERMS = PromptTerms("check", CheckTerms)


def candidates(access: Access) -> list[Character]:
    """Who can be asked to roll. A request names them, so it leaves out whoever the players have not met."""
    return without_the_unmet(
        access, [one for one in queries.speakers(access) if can_roll(one, access.reader)]
    )


def is_able(act: Act, prompt: Prompt) -> bool:
    return prompt.character is not None and can_roll(prompt.character, Reader(act.actor))


def roll(act: Act, prompt: Prompt, words: Words = SILENCE) -> Post:
    assert prompt.character is not None
    effort = TERMS.of(prompt).effort
    unposted = roll_for(act, prompt.character, effort)
    outcome = unposted.rolled.check.outcome
    post = unposted.post(act, prompt.scene, OwnRoll(), words, EVERYONE)
    fulfil(act, prompt, TERMS, post, outcomes_reached(outcome))
    close_prompts(act, [prompt])
    look_for_clues(act, post, prompt.character, effort.trait, outcome)
    return post


CHECK = RollKind(TERMS, terms.TERMS["outcome"], roll, is_able)
