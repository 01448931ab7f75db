"""Roll requests."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS, LOURDESS
from tests.access.route import Route, page

ASKING = {"who": ["$greta"], "on_success": typed("Huellas.")}

REQUESTS = [
    page("request_roll $campaign $quarry", GMS, {"ability": "health", "difficulty": 4, **ASKING}),
    page(
        "request_roll $campaign $clinic",
        GMS,
        {"kind": "check", "trait": "notice", "grades": 0, **ASKING},
        query={"kind": "check"},
    ),
    Route("request_results $campaign $quarry $request", get=GMS),
    Route("request_results $campaign $clinic $sombra_request", get=GMS),
    page("prompt $campaign $request_prompt", LOURDESS, {"spend": 0}),
    page("prompt $campaign $check_prompt", GRETAS, {}),
]
