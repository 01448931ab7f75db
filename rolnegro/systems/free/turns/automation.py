"""What the site does by itself in a turn list: it passes over the silent, and takes out the dead."""

from functools import partial

from rolnegro.campaigns.automatic import OnSilence
from rolnegro.encounters import history
from rolnegro.encounters.actions.playing import direct
from rolnegro.pace.automatic_steps import AwaitedPrompt, Move, SilentPlayer
from rolnegro.pace.automation import EncounterAutomation
from rolnegro.systems.free.rules.turns.commands import Leave, PassOver


def _pass_over(silent: SilentPlayer) -> Move | None:
    encounter, character = silent.awaited.encounter, silent.awaited.prompt.character
    assert encounter is not None
    assert character is not None
    if silent.default is OnSilence.WAIT or history.present_state(encounter).is_deserted:
        return None
    return partial(direct, key=encounter.key, command=PassOver((character.key,), is_automatic=True))


def _take_out(awaited: AwaitedPrompt) -> Move:
    assert awaited.prompt.character is not None
    return partial(direct, key=awaited.prompt.topic, command=Leave(awaited.prompt.character.key))


AUTOMATION = EncounterAutomation(_pass_over, take_out=_take_out)
