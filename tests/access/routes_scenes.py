"""Scenes, their posts, and the rolls that are made outside a fight."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS, LOURDESS, MEMBERS, OTHER, PLAYER, PLAYING
from tests.access.route import Route, page, status

TEXT = typed("Texto")
POST = {"body": TEXT, "notes": TEXT, "reach": "everyone"}
AS_GRETA = {**POST, "speaker": "$greta"}
TEST = {"who": "$greta", "ability": "health", "difficulty": 4, "spend": 1, "body": TEXT}
TOGETHER = {**TEST, "joint": "cooperation", "partners": ["$lourdes"]}
SCENES = [
    Route("scene $campaign $off_topic", get=MEMBERS),
    Route("scene $campaign $harbour", get=MEMBERS),
    Route("scene $campaign $harbour", get=MEMBERS, query={"from": "$public_post"}),
    Route("scene $campaign $harbour", get=GRETAS, query={"from": "$private_post"}),
    Route("scene $campaign $harbour", get=GMS, query={"before": "$gm_only_post"}),
    Route("scene $campaign $cellar", get=GRETAS),
    Route("scene $campaign $attic", get=GMS),
    Route("scene $campaign $train", get=PLAYING),
    Route("scene $campaign $train", get=GRETAS, query={"since": "$post_after_leaving"}),
    Route("post $campaign $public_post", get=MEMBERS),
    Route("post $campaign $private_post", get=GRETAS),
    Route("post $campaign $gm_only_post", get=GMS),
    Route("reply $campaign $private_post", get=GRETAS),
    Route("quote $campaign $public_post", get=PLAYING),
    Route("quote $campaign $private_post", get=GRETAS),
    Route("quote $campaign $gm_only_post", get=GMS),
    Route("new_post $campaign $off_topic", post=MEMBERS, form=POST),
    Route("new_post $campaign $cellar", post=GRETAS, form=AS_GRETA),
    Route("new_post $campaign $harbour", post=status(302, GMS) | status(422, {PLAYER, OTHER}), form=POST),
    Route("new_post $campaign $train", post=status(302, GRETAS) | {OTHER: 422}, form=AS_GRETA),
    page("new_scene $campaign", GMS, {"title": TEXT, "cast": ["$greta"], "body": TEXT}),
    page("edit_scene $campaign $harbour", GMS, {"title": TEXT, "cast": ["$greta"], "past": "no"}),
    page("request_roll $campaign $harbour", GMS, TEST),
    Route("roll_test $campaign $harbour", PLAYING, status(302, GRETAS) | {OTHER: 422}, TEST),
    page("roll_test $campaign $cellar", GRETAS, TEST),
    Route("scene $campaign $quarry", get=MEMBERS),
    page(
        "request_roll $campaign $quarry",
        GMS,
        {"kind": "hazard", **TEST, "hazard": "$rockfall"},
        query={"kind": "hazard"},
    ),
    page("settle_test $campaign $quarry $thrown_hazard", GMS, {"choice": "waive"}),
    page("prompt $campaign $hazard_prompt", LOURDESS, {"spend": 0, "body": TEXT}),
    Route("team_up $campaign $quarry", PLAYING, status(302, GRETAS) | {OTHER: 422}, TOGETHER),
    page("prompt $campaign $join_prompt", GRETAS, {"body": TEXT}),
    Route("spend_push $campaign $quarry", PLAYING, status(302, GRETAS) | {OTHER: 422}, TEST),
    page("prompt $campaign $test_prompt", GRETAS, {"spend": 0, "body": TEXT}),
]

CARE = {"medic": "$greta", "care": "$orderly", "grades": 0, "body": TEXT}
SOMBRA_ROLLS = [
    Route("scene $campaign $clinic", get=MEMBERS),
    Route("scene $campaign $clinic", get=GRETAS, query={"from": "$hidden_roll"}),
    Route("new_post $campaign $cellar", post=GRETAS, form={**AS_GRETA, "trait": "sneak", "reason": TEXT}),
    Route("tend $campaign $clinic", PLAYING, status(302, GRETAS) | {OTHER: 422}, CARE),
    page("prompt $campaign $oppose_prompt", GRETAS, {"grades": 0, "body": TEXT}),
    page("prompt $campaign $hidden_oppose_prompt", GMS, {"choice": "waive"}),
]
