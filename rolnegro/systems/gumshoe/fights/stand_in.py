"""Answers a group fight's prompt for a silent player."""

from combat.fight import orders
from combat.fight.commands import Excuse
from rolnegro.encounters.actions.playing import answer, direct
from rolnegro.encounters.history import present_state
from rolnegro.pace.cues import Move, Silence
from rolnegro.systems.gumshoe.sheets.stored import sheet_of


def stand_in(silence: Silence) -> Move | None:
    prompt, encounter, character = silence.owed.prompt, silence.owed.encounter, silence.owed.prompt.character
    assert encounter is not None
    assert character is not None
    guide = silence.orders.fight or orders.Default(silence.default.value)
    command = orders.stand_in(
        present_state(encounter), character.key, sheet_of(character), prompt.kind, guide
    )
    if command is None:
        return None
    if isinstance(command, Excuse):
        return lambda submission: direct(submission, encounter.key, command)
    return lambda submission: answer(submission, prompt.key, command)
