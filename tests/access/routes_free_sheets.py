"""Only the GM builds the free system's sheet. A character's own is changed by their player too."""

import json

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS
from tests.access.route import Route, page
from tests.systems.gumshoe.spreadsheets.files import Upload

TEXT = typed("Texto")
FIELD = {"name": TEXT, "kind": "counter", "maximum": "6", "place": "all:"}
FILE = json.dumps({"rolnegro_sheet": 1, "sections": [{"name": TEXT}]}).encode()
EDIT = {"free-trade": TEXT, "seen_free-trade": "", "reason": TEXT}

FREE_SHEETS = [
    Route("sheet_builder $campaign", get=GMS),
    Route("download_sheet $campaign", get=GMS),
    page("new_sheet_section $campaign", GMS, {"name": TEXT}),
    page("sheet_section $campaign all", GMS, {"name": TEXT}),
    page("remove_sheet_section $campaign all", GMS, {}),
    page("new_sheet_field $campaign", GMS, FIELD),
    page("sheet_field $campaign life", GMS, FIELD),
    page("copy_sheet_field $campaign luck", GMS, {"names": TEXT}),
    page("remove_sheet_field $campaign trade", GMS, {}),
    page("sheet_field_roll $campaign luck", GMS, {"notation": "d6", "band1_name": TEXT}),
    page(
        "request_roll $campaign $clinic",
        GMS,
        {"kind": "field", "rolled": "luck", "who": ["$greta"], "on_b1": TEXT},
        query={"kind": "field"},
    ),
    Route("request_results $campaign $clinic $field_request", get=GMS),
    page("prompt $campaign $field_roll_prompt", GRETAS, {}),
    page("use_shipped_sheet $campaign", GMS, {"shipped": "d20"}),
    page("upload_sheet $campaign", GMS, {"file": Upload(FILE)}),
    page("edit_free_sheet $campaign $greta", GRETAS, EDIT),
    page(
        "edit_free_sheet $campaign $unlisted", GMS, {"free-gear": TEXT, "seen_free-gear": "", "reason": TEXT}
    ),
    page("move_counter $campaign $greta life", GRETAS, {"way": -1, "amount": 2, "reason": TEXT}),
    Route("undo_free_change $campaign $greta $counter_change", post=GMS),
]
