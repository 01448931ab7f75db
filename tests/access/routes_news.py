"""Read marks, the cover, the bar of a scene, and arranging scenes."""

from tests.access.roles import GMS, GRETAS, MEMBERS, SIGNED_IN
from tests.access.route import Route, page, status

NEWS = [
    Route("mark_read", post=SIGNED_IN, form={"upto": "nowhere/2030-01-01T00:00+00:00"}, writes=False),
    Route("mark_unread $campaign $public_post", post=MEMBERS),
    Route("mark_unread $campaign $private_post", post=GRETAS),
    Route("mark_unread $campaign $gm_only_post", post=GMS),
    Route("own_sheets $campaign $harbour", get=MEMBERS),
    Route("own_sheets $campaign $cellar", get=GRETAS),
    Route("own_hands $campaign $harbour", get=MEMBERS),
    Route("own_hands $campaign $cellar", get=GRETAS),
    Route("cover $campaign", get=MEMBERS),
    Route("arrange_scenes $campaign", get=GMS),
    Route("arrange_scene $campaign $harbour", post=GMS, form={"change": "pin"}),
    page("close_scene $campaign $off_topic", GMS, {}),
    Route("close_scene $campaign $harbour", GMS, status(422, GMS)),
]
