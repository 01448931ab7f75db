"""Only the GM awards, approves and undoes. A character's points are as secret as their sheet."""

from rolnegro.advancement.forms import field_name
from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS
from tests.access.route import Route, page

ADVANCEMENT = [
    page("advancement $campaign", GMS, {"points": 1, "who": ["$greta"], "reason": typed("Bien")}),
    page(
        "spend_advancement $campaign $greta",
        GRETAS,
        {"seen": "$spending_seen", field_name("rating", "driving"): 2},
    ),
    Route("review_purchase $campaign $purchase", post=GMS, form={"verdict": "approve"}),
    Route("withdraw_purchase $campaign $purchase", post=GRETAS),
    Route("undo_advancement $campaign $award", post=GMS),
]
