"""A request for help with a card, for a silent player."""

from rolnegro.campaigns.automatic import OnSilence
from rolnegro.pace.automatic_steps import Move, SilentPlayer
from rolnegro.systems.gumshoe.cards.hands.actions import decline_aid


def decline(silent: SilentPlayer) -> Move | None:
    if silent.default is OnSilence.WAIT:
        return None
    return lambda sent: decline_aid(sent, silent.awaited.prompt.key)
