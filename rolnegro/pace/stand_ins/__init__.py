"""What is done for a silent player, by the kind of encounter or of prompt."""

from rolnegro.pace.cues import Owed, StandIn
from rolnegro.pace.stand_ins import owed_posts
from rolnegro.systems.gumshoe.ability_tests import stand_ins as ability_tests
from rolnegro.systems.gumshoe.fights import stand_in as group_fight
from rolnegro.systems.sombra.chases import stand_in as chase
from rolnegro.systems.sombra.gunfights import stand_in
from rolnegro.systems.sombra.rolls import stand_ins

IN_ENCOUNTERS: dict[str, StandIn] = {
    "gunfight": stand_in.stand_in,
    "chase": chase.stand_in,
    "group_fight": group_fight.stand_in,
}
OUTSIDE_ENCOUNTERS: dict[str, StandIn] = {
    "post": owed_posts.stand_in,
    "test": ability_tests.take_test,
    "join": ability_tests.stay_out,
    "aid": ability_tests.decline,
    "check": stand_ins.roll_check,
    "oppose": stand_ins.answer_contest,
}


def stand_in_for(owed: Owed) -> StandIn:
    return IN_ENCOUNTERS[owed.encounter.kind] if owed.encounter else OUTSIDE_ENCOUNTERS[owed.prompt.kind]
