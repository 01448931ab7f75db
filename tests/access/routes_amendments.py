"""What changes a post after it is sent."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS, MEMBERS
from tests.access.route import Route, page

EDIT = {"body": typed("Texto"), "notes": typed("Texto"), "seen": "$edited_version"}

AMENDMENTS = [
    page("edit_post $campaign $edited_post", GRETAS, EDIT),
    Route("edit_post $campaign $gm_only_post", get=GMS, post=dict.fromkeys(GMS, 422), form=EDIT),
    Route("post_history $campaign $edited_post", get=MEMBERS),
    Route("post_history $campaign $deleted_post", get=GMS),
    Route("post_history $campaign $moved_post", get=MEMBERS),
    Route("post_history $campaign $divided_post", get=MEMBERS),
    Route("post_history $campaign $deleted_with_a_passage", get=GMS),
    Route("post $campaign $deleted_post", get=GMS),
    page("delete_post $campaign $edited_post", GRETAS, {}),
    page("delete_post $campaign $public_post", GMS, {}),
    Route("quote_passage $campaign $divided_post $passage", get=GRETAS),
    page("reveal_passage $campaign $divided_post $passage", GMS, {}),
    Route("restore_post $campaign $deleted_post", post=GMS),
    page("readdress_post $campaign $edited_post", GRETAS, {"reach": "gm"}),
    page("readdress_post $campaign $private_post", GMS, {"reach": "named", "recipients": ["$lourdes"]}),
    Route("reveal_post $campaign $private_post", post=GMS),
    Route("move_post $campaign $edited_post", get=GMS, post=dict.fromkeys(GMS, 200), writes=False),
    page("move_post $campaign $edited_post", GMS, {}, query={"to": "$attic"}),
]
