"""What is done for a silent player, by the kind of encounter or of prompt."""

from rolnegro.waiting.cues import Owed, StandIn
from rolnegro.waiting.stand_ins import group_fight

IN_ENCOUNTERS: dict[str, StandIn] = {
    "group_fight": group_fight.stand_in,
}
OUTSIDE_ENCOUNTERS: dict[str, StandIn] = {}


def stand_in_for(owed: Owed) -> StandIn:
    return IN_ENCOUNTERS[owed.encounter.kind] if owed.encounter else OUTSIDE_ENCOUNTERS[owed.prompt.kind]
