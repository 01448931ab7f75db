"""Nobody writes a player's story for them: the request lapses."""

from functools import partial

from rolnegro.pace.cues import Move, Silence
from rolnegro.scenes.actions.asking_for_posts import waive_post


def stand_in(silence: Silence) -> Move:
    return partial(waive_post, prompt_key=silence.owed.prompt.key)
