"""The short account of a cycle of a chase: crashes, hits, wounds and falls, and then how the driving went."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from chases import events as e
from chases.events import Occurrence
from rolnegro.campaigns.models import Campaign
from rolnegro.systems.sombra.chases.wording.events import word_event
from rolnegro.systems.sombra.fighting import accounts
from rolnegro.systems.sombra.fighting.accounts import Passage, Weight

_TURNS = {
    Weight.GRAVE: (
        *(Occurrence.CRASHES, Occurrence.COLLIDES, Occurrence.IS_WRECKED, Occurrence.LOSES_A_TYRE),
        *(Occurrence.FALLS, Occurrence.MISSES_THE_JUMP, Occurrence.IS_THROWN_OFF),
    ),
    Weight.FOLLOWING: (
        *(Occurrence.TRIES_STUNT, Occurrence.BLOCKS_THE_WAY, Occurrence.PULLS_IT_OFF, Occurrence.IS_CLIPPED),
        *(Occurrence.IS_DIVERTED, Occurrence.BACKS_OUT, Occurrence.IS_BLOCKED, Occurrence.IS_LEFT_BEHIND),
        *(Occurrence.GAINS, Occurrence.LOSES_GROUND, Occurrence.KEEPS_UP, Occurrence.DRAWS_LEVEL),
    ),
    Weight.LESSER: (
        Occurrence.SCRAPES,
        Occurrence.HAS_NO_CHANCE,
        Occurrence.SHRUGS_IT_OFF,
        Occurrence.HOLDS_ON,
    ),
    Weight.DETAIL: (Occurrence.USES_THE_RANGE,),
}
_WEIGHTS = {turn: weight for weight, turns in _TURNS.items() for turn in turns}


@dataclass(frozen=True)
class CyclePlayed:
    """The heading of several phases that were played at once."""

    code: ClassVar[str] = "cycle_played"
    number: int


def account(told: Sequence[e.Event], secret: Sequence[e.Event], campaign: Campaign) -> list[Passage]:
    """Phases that were played at once are told as one."""
    events: list[object] = list(told)
    phases = [one for one in told if isinstance(one, e.PhasePlayed)]
    if len(phases) > 1:
        events.insert(told.index(phases[0]), CyclePlayed(phases[0].cycle))

    def weigh(event: object) -> Weight:
        return Weight.DETAIL if len(phases) > 1 and isinstance(event, e.PhasePlayed) else _weigh(event)

    return accounts.account(events, secret, lambda event: word_event(event, campaign), weigh)


def _weigh(event: object) -> Weight:
    match event:
        case CyclePlayed() | e.PhasePlayed():
            return Weight.HEADING
        case e.SetOff() | e.Finished():
            return Weight.VERDICT
        case e.Occurred(turn=turn):
            return _WEIGHTS.get(turn, Weight.LEADING)
    return accounts.weigh(event)
