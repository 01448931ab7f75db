"""Asking for a post, nudging, sharing the list and pausing."""

from tests.access.markup import typed
from tests.access.roles import GMS
from tests.access.route import Route, page

ON = {"on": "true"}
PACE = [
    Route("share_awaited $campaign", get=GMS),
    Route("share_scene $campaign $cellar", post=GMS, form=ON),
    Route("nudge $campaign", post=GMS, writes=False),
    Route("pause_campaign $campaign", post=GMS, form=ON),
    Route("pause_encounter $campaign $chase", post=GMS, form=ON),
    Route("set_advancing $campaign $chase", post=GMS, form=ON),
    page("ask_for_post $campaign $harbour", GMS, {"who": ["$greta"], "body": typed("Texto")}),
]
