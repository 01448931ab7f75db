"""A Sistema Sombra roll outside an encounter, for a silent player."""

from rolnegro.campaigns.automatic import OnSilence
from rolnegro.characters.models import Character
from rolnegro.pace.automatic_steps import Move, SilentPlayer
from rolnegro.scenes.actions.letting_off import waive
from rolnegro.systems.sombra.rolls import contests
from rolnegro.systems.sombra.rolls.actions import answer_check, oppose
from rolnegro.systems.sombra.rolls.rolling import Effort
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules
from sombra.sheets import Condition


def answer_contest(silent: SilentPlayer) -> Move | None:
    """A silent opponent's move. The challenger has rolled, so nobody who can roll is excused."""
    prompt = silent.awaited.prompt
    if not _is_able(contests.opponent_of(prompt), silent):
        return lambda sent: waive(sent, prompt)
    if silent.default is OnSilence.WAIT:
        return None
    return lambda sent: oppose(sent, prompt.key, Effort(contests.TERMS.of(prompt).trait))


def roll_check(silent: SilentPlayer) -> Move:
    """Make a silent player's requested roll, whatever the campaign does with silence: the GM asked for it."""
    prompt = silent.awaited.prompt
    assert prompt.character is not None
    if not _is_able(prompt.character, silent):
        return lambda sent: waive(sent, prompt)
    return lambda sent: answer_check(sent, prompt.key)


def _is_able(character: Character, silent: SilentPlayer) -> bool:
    sheet = unfiltered_sheet(character)
    return not sheet.is_blank and sheet.condition(sombra_rules(silent.awaited.campaign)) is Condition.UP
