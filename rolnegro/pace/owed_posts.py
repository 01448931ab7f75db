"""A post that a silent player owes. Nobody writes a player's story for them, so the request lapses."""

from functools import partial

from rolnegro.pace.automatic_steps import Move, SilentPlayer
from rolnegro.scenes.actions.asking_for_posts import waive_post


def let_lapse(silent: SilentPlayer) -> Move:
    return partial(waive_post, prompt_key=silent.awaited.prompt.key)
