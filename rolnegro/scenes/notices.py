"""What the rules add to a post outside an encounter, as data that each reader has worded in their language."""

from rolnegro.common.stored_json import Format
from rolnegro.free_rolls.notices import FreeRolled
from rolnegro.roll_requests.notices import CheckAsked, Earned, Requested
from rolnegro.systems.gumshoe.ability_tests.notices import (
    Asked,
    Attempted,
    AttemptedBlind,
    HiddenDifficulty,
    Offered,
    Pushed,
)
from rolnegro.systems.gumshoe.cards.notices import AidAsked, CardsPlayed, CardUsed
from rolnegro.systems.gumshoe.moving_on.notices import MovedOn, Underwent
from rolnegro.systems.sombra.rolls.notices import ActionRoll, Findings, Numbers, Ranking
from rolnegro.transfer.threads.old_rolls import OldRolls
from sombra.gunfight.events import Became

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
