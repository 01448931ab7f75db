"""Where each event of a chase goes in the short account of its phase."""

from chases import events as e
from chases.events import Occurrence
from rolnegro.systems.sombra.fighting import accounts
from rolnegro.systems.sombra.fighting.accounts import Weight

_GRAVE = (
    *(Occurrence.CRASHES, Occurrence.COLLIDES, Occurrence.IS_WRECKED, Occurrence.LOSES_A_TYRE),
    *(Occurrence.FALLS, Occurrence.MISSES_THE_JUMP, Occurrence.IS_THROWN_OFF),
)


def weigh(event: object) -> Weight:
    """What happens on the road keeps its order, since each thing follows from the last."""
    match event:
        case e.PhasePlayed():
            return Weight.HEADING
        case e.SetOff() | e.Finished():
            return Weight.VERDICT
        case e.Occurred(turn=Occurrence.HAS_NO_CHANCE | Occurrence.SHRUGS_IT_OFF):
            return Weight.LESSER
        case e.Occurred(turn=turn):
            return Weight.GRAVE if turn in _GRAVE else Weight.LEADING
    return accounts.weigh(event)
