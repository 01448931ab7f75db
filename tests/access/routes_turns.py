"""The free system's turn lists."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS, MEMBERS
from tests.access.route import Route, page

ENTRANTS = {"extras": typed("Gato"), "side": "opposition"}
OPEN, HIDDEN = {"about": "$open_extra"}, {"about": "$hidden_extra"}

TURNS = [
    page("new_turns $campaign $yard", GMS, {**ENTRANTS, "title": typed("Otra"), "order": "sides"}),
    Route("scene $campaign $yard", get=MEMBERS),
    Route("combat_log $campaign $turn_list", get=MEMBERS),
    Route("direct_encounter $campaign $turn_list", get=GMS),
    page("prompt $campaign $turn_prompt", GRETAS, {"body": typed("Corro."), "other_dice": "1d6"}),
    page("give_direction $campaign $turn_list join", GMS, ENTRANTS),
    page("give_direction $campaign $turn_list conditions", GMS, {"condition": typed("Cojo")}, query=HIDDEN),
    page("give_direction $campaign $turn_list reorder", GMS, {"side": "others"}, query=OPEN),
    page("give_direction $campaign $turn_list hide", GMS, {}, query=OPEN),
    page("give_direction $campaign $turn_list reveal", GMS, {}, query=HIDDEN),
    page("give_direction $campaign $turn_list leave", GMS, {}, query=HIDDEN),
]
