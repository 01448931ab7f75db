"""A plan is made by its player, and read by them and the GM."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS, NOBODY
from tests.access.route import Route, page

PLAN = {"seen": "spends", "spend": 0, "body": typed("Texto")}
HER_PLAYER = GRETAS - GMS

PLANS = [
    Route("fight_plan $campaign $planned_fight $greta", get=GRETAS, post=HER_PLAYER, form=PLAN),
    page("fight_plan $campaign $gunfight $gunman", NOBODY, PLAN),
    Route("drop_fight_plan $campaign $planned_fight $greta", post=HER_PLAYER),
    Route("reopen_modifier $campaign $planned_fight $rejected_proposal", post=GMS),
]
