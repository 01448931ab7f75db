"""Votes."""

from tests.access.roles import GMS, GRETAS, LOURDESS
from tests.access.route import Route, page

VOTES = [
    Route("cast_vote $campaign $private_vote", post=GRETAS, form={"voter": "$greta", "options": [0]}),
    Route("close_vote $campaign $open_vote", post=GRETAS),
    page("prompt $campaign $ballot_prompt", LOURDESS, {"options": [0]}),
    page("prompt $campaign $tie_prompt", GMS, {"option": 0}),
]
