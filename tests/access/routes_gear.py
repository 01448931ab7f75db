"""A request for gear is as secret as the sheet, and what lies in a scene as the scene. Only a GM answers or undoes."""

from tests.access.roles import GMS, GRETAS
from tests.access.route import Route, page, status

GEAR = [
    Route("ask_for_gear $campaign $patient", GRETAS, status(422, GRETAS), {"guns": "a"}),
    Route("answer_gear_request $campaign $gear_request", post=GMS, form={"verdict": "grant"}),
    Route("withdraw_gear_request $campaign $gear_request", post=GRETAS),
    Route("undo_gear_request $campaign $granted_gear", post=GMS),
    page(
        "move_gear $campaign $armoury",
        GRETAS,
        {"giver": "$patient", "receiver": "ground", "things": "weapon a"},
    ),
    Route("undo_handover $campaign $handover", post=GMS),
]
