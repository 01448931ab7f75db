"""The story as a book. `test_every_route.py` also reads its editions."""

from tests.access.roles import GRETAS, MEMBERS
from tests.access.route import Route, page

BOOK = [
    page("book $campaign", MEMBERS, {"eyes": "own", "dice": "on"}),
    Route("printable_book $campaign", get=MEMBERS, query={"eyes": "own"}),
    Route("printable_book $campaign", get=GRETAS, query={"eyes": "$greta"}),
    Route("map_picture_in_book $campaign $post_with_the_map", get=MEMBERS, query={"eyes": "own"}),
    Route("map_picture_in_book $campaign $move_under_fog", get=GRETAS, query={"eyes": "$greta"}),
]
