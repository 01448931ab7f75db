"""Plans, or rolls, for a silent player in a chase."""

from chases import orders
from chases.commands import Declare, RollWish
from chases.orders import Riding
from rolnegro.campaigns.automatic import OnSilence
from rolnegro.pace.cues import Move, Silence
from rolnegro.systems.sombra.gunfights.shared_stand_in import Situation


def stand_in(silence: Silence) -> Move | None:
    """Nobody can be lifted out of a car, so whoever is excused rides safely. What they asked to try is rolled."""
    riding, rolls = silence.orders.chase, silence.owed.prompt.kind == "roll_wish"
    if riding is None and silence.default is OnSilence.WAIT and not rolls:
        return None
    now = Situation(silence.owed)
    if now.lapsed:
        return now.catching_up()
    if rolls:
        return now.answering(RollWish(now.who))
    sheet = now.cast.characters[now.who].sombra_sheet
    plan = orders.follow(riding or Riding.SAFELY, now.state, now.who, sheet, now.cast.campaign.sombra)
    return now.answering(Declare(now.state.cycle, now.who, plan))
