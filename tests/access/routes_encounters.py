"""What every kind of encounter has, the panel, and group fights."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS, LOURDESS, MEMBERS, NOBODY, PLAYING
from tests.access.route import Route, page

TEXT = typed("Texto")
MODIFIER = {"label": TEXT, "value": "+1", "reason": TEXT}
ENCOUNTERS = [
    Route("panel $campaign", get=GMS),
    Route("story $campaign", get=GMS),
    page("move_on $campaign interval", GMS, {"who": "$greta", "previewed": "$an_interval"}),
    page("undo_milestone $campaign $milestone", GMS, {"reason": TEXT}),
    Route("encounters $campaign", get=MEMBERS),
    Route("combat_log $campaign $fight", get=MEMBERS),
    Route("combat_log $campaign $finished_fight", get=MEMBERS),
    Route("combat_log $campaign $cellar_fight", get=GRETAS),
    Route("combat_log $campaign $fight_before_joining", get=GRETAS),
    Route("combat_log $campaign $fight_while_there", get=PLAYING),
    Route("combat_log $campaign $fight_after_leaving", get=GRETAS),
    Route("direct_encounter $campaign $finished_fight", get=GMS),
    page("propose_modifier $campaign $fight", PLAYING, MODIFIER),
    page("propose_modifier $campaign $cellar_fight", GRETAS, MODIFIER),
    page("propose_modifier $campaign $fight_while_there", GRETAS, MODIFIER),
    page("add_modifier $campaign $fight", GMS, MODIFIER),
    page("rule_on_modifier $campaign $fight $proposal", GMS, MODIFIER),
    page("rule_on_modifier $campaign $cellar_fight $proposal", NOBODY, MODIFIER),
    Route("close_phase $campaign $fight", post=GMS, form={"stage": "spends"}),
    page("undo $campaign $fight", GMS, {"entry": "$latest_step", "reason": TEXT}),
    page("end_encounter $campaign $fight", GMS, {"costs": "refund"}),
]

FIGHT = {"foe": "$foe", "foe_objective": "block", "fighters": ["$greta"], "order": "free", "body": TEXT}
GROUP_FIGHTS = [
    page("new_fight $campaign $harbour", GMS, FIGHT),
    page("give_direction $campaign $fight excuse", GMS, {"who": "$greta", "reason": TEXT}),
    page("play_card $campaign $greta $held_card 1", GRETAS, {"scene": "$cellar", "body": TEXT}),
    page("prompt $campaign $vote_prompt", GRETAS, {"objective": "escape"}),
    page("prompt $campaign $spend_prompt", GRETAS, {"spend": 1}),
    page("prompt $campaign $roll_prompt", LOURDESS, {"body": TEXT}),
    page("prompt $campaign $toll_prompt", GRETAS, {"point_1": "health", "body": TEXT}),
    page("prompt $campaign $prompt_left_behind", GMS, {"spend": 1}),
    Route("ask_killing_test $campaign $finished_fight", post=GMS, form={"who": ["$greta"]}),
]
