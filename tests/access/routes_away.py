"""Standing orders and catching up are as private as the sheet. An absence is its member's, and the GM's."""

from tests.access.roles import GMS, GRETAS, LOURDESS
from tests.access.route import Route, page

AWAY = [
    page("standing_orders $campaign $greta", GRETAS, {"spend": 2}),
    page("away $campaign $seat", LOURDESS, {"back": "on"}),
    Route("catch_up $campaign $greta", get=GRETAS),
    Route("catch_up $campaign $lourdes", get=LOURDESS),
    Route("catch_up $campaign $unlisted", get=GMS),
]
