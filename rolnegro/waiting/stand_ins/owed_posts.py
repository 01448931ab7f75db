"""Nobody writes a player's story for them: the request lapses."""

from functools import partial

from rolnegro.scenes.actions.asking_for_posts import waive_post
from rolnegro.waiting.cues import Move, Silence


def stand_in(silence: Silence) -> Move:
    return partial(waive_post, prompt_key=silence.owed.prompt.key)
