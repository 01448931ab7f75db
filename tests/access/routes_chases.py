"""Starting, playing and directing a chase."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS, MEMBERS
from tests.access.route import Route, page

TEXT = typed("Texto")
CARS = {"vehicle0": "$vehicle", "driver0": "$racer", "vehicle1": "$vehicle", "driver1": "$wheelman"}
CHASE = {
    "title": TEXT,
    "name0": TEXT,
    "quarry1": 0,
    "escape": 6,
    "alongside": 5,
    "lurch": 5,
    "tyre": 5,
    **CARS,
}
REPAIR = {
    "status": "running",
    "side": "2",
    "gap": 1,
    "penalty": 0,
    "crash": "I",
    "hit_points": 9,
    "burst_tyres": 1,
}
SEAT = {"car": "$second_car", "seat": "passenger", "rounds": 1}
CHASES = [
    page("new_chase $campaign $motorway", GMS, CHASE),
    Route("scene $campaign $motorway", get=MEMBERS),
    Route("combat_log $campaign $chase", get=MEMBERS),
    Route("combat_log $campaign $half_played_chase", get=MEMBERS),
    Route("direct_encounter $campaign $chase", get=GMS),
    page("prompt $campaign $plan_prompt", GRETAS, {"wish": TEXT, "body": TEXT}),
    page("prompt $campaign $stunt_prompt", GMS, {"grades": 1}),
    page("prompt $campaign $wish_prompt", GMS, {"trait0": "agility"}),
    page("prompt $campaign $roll_wish_prompt", GRETAS, {"body": TEXT}),
    page("prompt $campaign $driverless_prompt", GMS, {"driver": "$biker"}),
    Route("prompt $campaign $drive_on_prompt", get=GMS, post={}),
    page("give_direction $campaign $undone_chase resolve", GMS, {"stage": "1 driving", "body": TEXT}),
    page("give_direction $campaign $chase plan", GMS, {"cycle": 1}, query={"about": "$biker"}),
    page("give_direction $campaign $chase vehicle", GMS, REPAIR, query={"about": "$third_car"}),
    page("give_direction $campaign $chase seat", GMS, SEAT, query={"about": "$biker"}),
    page("give_direction $campaign $chase alongside", GMS, {"one": "$second_car", "other": "$third_car"}),
    page("give_direction $campaign $chase scrape", GMS, {"victim": "$third_car", "damage_type": "I"}),
    page("give_direction $campaign $undone_chase reopen", GMS, {}),
]
