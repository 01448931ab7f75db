"""Notes and theories, which spectators neither read nor write; the timeline and the board."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS, MEMBERS, PLAYER, PLAYING
from tests.access.route import Route, page

NOTE = {"body": typed("Huele a sal."), "reach": "everyone"}
THEORY = {**NOTE, "title": typed("Fue el hijo"), "entries": ["$public_entry"]}

THEORIES = [
    Route("case_timeline $campaign", get=MEMBERS),
    Route("case_learned $campaign", get=MEMBERS),
    Route("case_board $campaign", get=MEMBERS),
    Route("case_board $campaign", get=GRETAS, query={"centre": "$gretas_entry"}),
    Route("case_board $campaign", get=GRETAS, query={"centre": "$private_theory"}),
    Route("theories $campaign", get=MEMBERS),
    Route("theory $campaign $group_theory", get=PLAYING),
    Route("theory $campaign $private_theory", get=GRETAS),
    Route("theory_choices $campaign", get=PLAYING),
    page("new_theory $campaign", PLAYING, THEORY),
    page("edit_theory $campaign $group_theory", {PLAYER}, THEORY),
    page("delete_theory $campaign $group_theory", GRETAS, {}),
    page("add_case_note $campaign $public_entry", PLAYING, NOTE),
    page("add_case_note $campaign $undelivered_entry", GMS, NOTE),
    page("edit_case_note $campaign $group_note", {PLAYER}, NOTE),
    page("delete_case_note $campaign $group_note", GRETAS, {}),
]
