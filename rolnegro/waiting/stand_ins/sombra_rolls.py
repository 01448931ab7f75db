"""A Sistema Sombra roll outside an encounter, for a silent player."""

from rolnegro.campaigns.automatic import OnSilence
from rolnegro.scenes import contests
from rolnegro.scenes.actions.opposing import oppose, waive_opposition
from rolnegro.scenes.rolling import Effort
from rolnegro.waiting.cues import Move, Silence
from sombra.sheets import Condition


def answer_contest(silence: Silence) -> Move | None:
    """The challenger has rolled, so nobody who can roll is excused."""
    prompt = silence.owed.prompt
    sheet = contests.opponent_of(prompt).sombra_sheet
    if sheet.is_blank or sheet.condition(silence.owed.campaign.sombra) is not Condition.UP:
        return lambda sent: waive_opposition(sent, prompt.key)
    if silence.default is OnSilence.WAIT:
        return None
    return lambda sent: oppose(sent, prompt.key, Effort(contests.terms_of(prompt).trait))
