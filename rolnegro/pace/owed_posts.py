"""A post that a silent player owes. Nobody writes a player's story for them, so the request lapses."""

from functools import partial

from rolnegro.pace.automatic_steps import Move, SilentPlayer
from rolnegro.scenes.actions.letting_off import waive


def let_lapse(silent: SilentPlayer) -> Move:
    return partial(waive, prompt=silent.awaited.prompt)
