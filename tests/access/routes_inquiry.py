"""Investigative abilities, and how clues are found."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS
from tests.access.route import Route, page

INQUIRY = [
    page("investigative $campaign", GMS, {"names": typed("Ocultismo")}),
    page("edit_investigative $campaign", GMS, {"name": typed("Leyes")}, query={"ability": "Law"}),
    Route("case_unfound $campaign", get=GMS),
    Route("case_unfound $campaign", get=GMS, query={"scene": "$harbour"}),
    page("prompt $campaign $held_clue_prompt", GMS, {"clue": "$held_clue"}),
    page("prompt $campaign $interval_prompt", GMS, {}),
    page("prompt $campaign $benefit_prompt", GRETAS, {"choice": "waive"}),
]
