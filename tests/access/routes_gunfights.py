"""Starting, playing and directing a gunfight."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS, MEMBERS, NOBODY, PLAYING
from tests.access.route import Route, page, status
from tests.access.routes_encounters import MODIFIER

TEXT = typed("Texto")
NEW_GANG = {"preview": "gang", "gang-template": "$thug_template", "gang-name": TEXT, "gang-number": 2}
SIDES = {"first_members": ["$gunwoman"], "first_at": 0, "second_members": ["$gunman"], "second_at": 9}
GUNFIGHT = {"title": TEXT, "first_name": TEXT, "second_name": TEXT, "body": TEXT, **SIDES}
FREE_ACTION = {"what0": "free:", "text0": TEXT}
GUNFIGHTS = [
    page("new_gunfight $campaign $garage", GMS, GUNFIGHT),
    Route("scene $campaign $garage", get=MEMBERS),
    Route("character $campaign $gunwoman", get=MEMBERS),
    Route("character $campaign $sniper", get=GMS),
    Route("combat_log $campaign $gunfight", get=MEMBERS),
    Route("combat_log $campaign $held_gunfight", get=MEMBERS),
    Route("direct_encounter $campaign $gunfight", get=GMS),
    page("prompt $campaign $declare_prompt", GRETAS, {**FREE_ACTION, "body": TEXT}),
    page("prompt $campaign $free_action_prompt", GMS, {"grades": 1}),
    Route("prompt $campaign $resolve_prompt", get=GMS, post={}),
    page("propose_modifier $campaign $gunfight", PLAYING, {**MODIFIER, "target": "$gunman"}),
    page("rule_on_modifier $campaign $gunfight $secret_modifier", GMS, {**MODIFIER, "target": "$sniper"}),
    page("resolve_round $campaign $held_gunfight", GMS, {"round": 1, "reviewed": "on", "body": TEXT}),
    page("resolve_round $campaign $fight", NOBODY, {"round": 1}),
    page("give_direction $campaign $gunfight declare", GMS, {"who": "$gunman", "round": 2, **FREE_ACTION}),
    page("give_direction $campaign $gunfight place", GMS, {"at": 3}, query={"about": "$hidden_side"}),
    page("give_direction $campaign $gunfight reinforce", GMS, {"who": "$thug", "name": TEXT, "at": 3}),
    Route("reinforcing_gang $campaign $gunfight", post=status(200, GMS), form=NEW_GANG),
    Route("reinforcing_gang $campaign $fight", post=NOBODY, form=NEW_GANG),
    page("give_direction $campaign $gunfight quit", GMS, {"who": "$gunman", "how": "fled"}),
    page("give_direction $campaign $gunfight reveal", GMS, {"who": "$sniper"}),
    page("give_direction $campaign $gunfight hide", GMS, {"who": "$gunman"}),
    page("give_direction $campaign $held_gunfight reopen", GMS, {}),
]
