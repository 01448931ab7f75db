"""Plans, or rolls, for a silent player in a chase."""

from chases import orders
from chases.commands import Declare, RollWish
from chases.orders import Riding
from rolnegro.campaigns.automatic import OnSilence
from rolnegro.pace.cues import Move, Silence
from rolnegro.systems.sombra.gunfights.shared_stand_in import Situation
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules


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
    sheet = unfiltered_sheet(now.cast.characters[now.who])
    plan = orders.follow(riding or Riding.SAFELY, now.state, now.who, sheet, sombra_rules(now.cast.campaign))
    return now.answering(Declare(now.state.cycle, now.who, plan))
