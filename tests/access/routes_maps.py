"""Maps."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS, MEMBERS, NOBODY
from tests.access.route import Route, page
from tests.access.routes_images import FILE

MAPS = [
    Route("scene_map $campaign $harbour", get=GMS),
    Route("scene_map $campaign $train", get=GMS),
    Route("scene_map $campaign $attic", get=GMS),
    Route(
        "add_blank_map $campaign $attic", post=GMS, form={"title": typed("Plano"), "width": 9, "height": 9}
    ),
    Route("reuse_map $campaign $attic", post=GMS, form={"source": "$map"}),
    Route("change_map $campaign $harbour $map", post=GMS, form={"do": "open", "door": "door"}),
    Route("show_map $campaign $train $prepared_map", post=GMS, form={"shown": 1}),
    page("remove_map $campaign $harbour $map", GMS, {}),
    page("mark_map $campaign $harbour", GMS, {"points": "1,1 3,3"}),
    page(
        "mark_map $campaign $train", GMS, {"points": "1,1", "name": typed("Andén")}, query={"tool": "place"}
    ),
    Route("undo_mark $campaign $harbour", post=GMS, form={"map": "$map", "seen": 0}, writes=False),
    Route("posted_map $campaign $post_with_the_map", get=MEMBERS),
    Route("posted_map $campaign $move_under_fog", get=GRETAS),
    page("upload_map $campaign $attic", GMS, {"title": typed("Plano"), "width": 9, "square": 1, **FILE}),
    Route("map_picture $campaign $harbour", get=MEMBERS),
    Route("map_picture $campaign $train", get=NOBODY),
    Route("posted_map_picture $campaign $post_with_the_map", get=MEMBERS),
    Route("posted_map_picture $campaign $move_under_fog", get=GRETAS),
]
