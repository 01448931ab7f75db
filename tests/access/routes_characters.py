"""Characters, their drafts and their sheets."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS, MEMBERS, PLAYER, PLAYING
from tests.access.route import Route, page

TEXT = typed("Texto")
PROFILE = {"name": TEXT, "description": TEXT, "investigative": TEXT, "rating_fighting": 3}
CHARACTERS = [
    Route("characters $campaign", get=MEMBERS),
    Route("character $campaign $greta", get=MEMBERS),
    Route("character $campaign $lourdes", get=MEMBERS),
    Route("character $campaign $fabian", get=MEMBERS),
    Route("character $campaign $unlisted", get=GMS),
    Route("character $campaign $draft", get=GRETAS),
    Route("character $campaign $submitted", get=GRETAS),
    page("new_draft $campaign", PLAYING, PROFILE),
    page("edit_draft $campaign $draft", {PLAYER}, PROFILE),
    Route("send_draft $campaign $draft", post={PLAYER}),
    page("delete_draft $campaign $draft", GRETAS, {}),
    Route(
        "review_draft $campaign $submitted", post=GMS, form={"revision": "$submitted_revision", "note": TEXT}
    ),
    page("new_character $campaign", GMS, PROFILE),
    page("edit_character $campaign $greta", GRETAS, PROFILE),
    page("edit_character $campaign $unlisted", GMS, PROFILE),
    page("hand_over $campaign $greta", GMS, {"player": "$seat"}),
    Route("list_character $campaign $unlisted", post=GMS, form={"listed": "on"}),
    page("adjust_character $campaign $greta", GMS, {"reason": TEXT, "deal": "$card"}),
    Route("character $campaign $patient", get=MEMBERS),
    Route("character $campaign $thug", get=GMS),
    page("adjust_sombra $campaign $patient", GMS, {"do": "heal", "wounds": "unseen", "reason": TEXT}),
    page("save_as_template $campaign $patient", GMS, {"name": TEXT, "description": TEXT}),
    page("ready_weapons $campaign $patient", GRETAS, {"reload": "a"}),
    page("ready_weapons $campaign $thug", GMS, {"reload": "a"}),
    page("new_gang $campaign", GMS, {"template": "$thug_template", "name": TEXT, "number": 2}),
    page(
        "pass_time $campaign",
        GMS,
        {"who": "$patient", "amount": 1, "unit": "minutes", "reason": TEXT, "previewed": "$a_minute"},
    ),
]
