"""A campaign's members and settings."""

from tests.access.markup import typed
from tests.access.roles import GMS, MEMBERS
from tests.access.route import Route, page

TEXT = typed("Texto")
SETTINGS = {
    "title": TEXT,
    "rule_systems": ["group_fights", "sombra", "free"],
    "order": "free",
    "injury_limit": 4,
    "shock_limit": 4,
}
TABLE = [
    Route("campaign $campaign", get=MEMBERS),
    Route("members $campaign", get=MEMBERS),
    page("leave $campaign", MEMBERS, {}),
    page("member $campaign $seat", GMS, {"role": "gm"}),
    page("remove_member $campaign $seat", GMS, {}),
    Route("invite $campaign", post=GMS, form={"role": "gm"}),
    Route("revoke_invitation $campaign $invitation", post=GMS),
    page("campaign_settings $campaign", GMS, SETTINGS),
    page("abilities $campaign", GMS, {"name": TEXT, "group": "focus"}),
    page("edit_ability $campaign $ability", GMS, {"name": TEXT, "group": "focus"}),
]
