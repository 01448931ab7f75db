"""What the rules add to a post outside an encounter, as data that each reader has worded in their language."""

from dataclasses import dataclass
from typing import ClassVar

from combat.ability_tests import Attempt
from combat.joint_tests import Share
from rolnegro.common.stored_json import Format
from rolnegro.free_rolls.notices import FreeRolled
from rolnegro.roll_requests.notices import CheckAsked, Earned, Requested
from rolnegro.scenes.ability_notices import Asked, AttemptedBlind, HiddenDifficulty, Offered, Pushed
from rolnegro.scenes.occasion_notices import MovedOn, Underwent
from rolnegro.systems.gumshoe.cards.notices import AidAsked, CardsPlayed, CardUsed
from rolnegro.systems.sombra.rolls.notices import ActionRoll, Findings, Numbers, Ranking
from rolnegro.transfer.threads.old_rolls import OldRolls
from sombra.gunfight.events import Became


@dataclass(frozen=True)
class Attempted:
    code: ClassVar[str] = "test_attempted"
    name: str
    attempt: Attempt
    shares: tuple[Share, ...] = ()


Notice = (
    AidAsked
    | CardUsed
    | Asked
    | Offered
    | AttemptedBlind
    | Pushed
    | Attempted
    | ActionRoll
    | Ranking
    | Became
    | MovedOn
    | CheckAsked
    | OldRolls
)
NOTICE = Format[Notice](Notice)

Secret = (
    Numbers
    | Findings
    | HiddenDifficulty
    | CardsPlayed
    | Underwent
    | FreeRolled
    | Requested
    | Earned
    | OldRolls
)
SECRET = Format[Secret](Secret)
