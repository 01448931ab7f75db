"""Who gets what from every route. A route has a row for each thing behind it that has different readers."""

from rolnegro.common.spreadsheets.forms import packed
from rolnegro.systems.sombra.catalogue.sections import ENTRY_TYPES
from tests.access.markup import typed
from tests.access.roles import (
    ADMINISTRATOR,
    ALL,
    ANONYMOUS,
    APPLICANT,
    GMS,
    GRETAS,
    LOURDESS,
    MEMBERS,
    NOBODY,
    OTHER,
    OUTSIDER,
    PLAYER,
    PLAYING,
    REMOVED,
    RIVAL,
    SIGNED_IN,
)
from tests.access.route import Route, page, status
from tests.access.routes_advancement import ADVANCEMENT
from tests.access.routes_alerts import ALERTS
from tests.access.routes_amendments import AMENDMENTS
from tests.access.routes_away import AWAY
from tests.access.routes_book import BOOK
from tests.access.routes_case import CASE
from tests.access.routes_chapters import CHAPTERS
from tests.access.routes_drafts import SAVED_DRAFTS
from tests.access.routes_free_sheets import FREE_SHEETS
from tests.access.routes_gear import GEAR
from tests.access.routes_help import HELP
from tests.access.routes_images import IMAGES
from tests.access.routes_inquiry import INQUIRY
from tests.access.routes_jobs import JOBS
from tests.access.routes_joining import JOINING
from tests.access.routes_languages import LANGUAGES
from tests.access.routes_maps import MAPS
from tests.access.routes_mentions import MENTIONS
from tests.access.routes_moving import MOVING
from tests.access.routes_news import NEWS
from tests.access.routes_pace import PACE
from tests.access.routes_plans import PLANS
from tests.access.routes_push import PUSH
from tests.access.routes_requests import REQUESTS
from tests.access.routes_search import SEARCH
from tests.access.routes_theories import THEORIES
from tests.access.routes_threads import THREADS
from tests.access.routes_turns import TURNS
from tests.access.routes_unpublished import UNPUBLISHED
from tests.access.routes_votes import VOTES
from tests.factories import PASSWORD
from tests.systems.gumshoe.spreadsheets.files import Upload, grids

TEXT = typed("Texto")
ADMINISTRATORS = {ADMINISTRATOR}
STRANGERS = {OUTSIDER, APPLICANT, RIVAL, ADMINISTRATOR}
NEW_PASSWORD = {"password1": "lluvia sobre el puerto", "password2": "lluvia sobre el puerto"}
NEW_ACCOUNT = {"username": "nueva", **NEW_PASSWORD}
NEW_GANG = {"preview": "gang", "gang-template": "$thug_template", "gang-name": TEXT, "gang-number": 2}

SITE = [
    Route("healthz", get=ALL, public=True),
    Route("credits", get=ALL, public=True),
    Route("editor_parts", get=ALL, public=True),
    Route("home", get=SIGNED_IN),
    page("new_campaign", SIGNED_IN, {"title": TEXT, "synopsis": TEXT, "rule_systems": ["sombra"]}),
    Route(
        "invitation $sent_link",
        get=status(302, MEMBERS) | status(200, STRANGERS | {ANONYMOUS}),
        post=ALL - {REMOVED},
        form=NEW_ACCOUNT,
        public=True,
        writes=False,
    ),
]

ONLY_STRANGERS = status(302, SIGNED_IN) | {ANONYMOUS: 200}
ACCOUNTS = [
    Route(
        "account_login",
        ONLY_STRANGERS,
        ALL,
        {"login": OUTSIDER, "password": PASSWORD},
        public=True,
        writes=False,
    ),
    Route("account_signup", ONLY_STRANGERS, ONLY_STRANGERS, NEW_ACCOUNT, public=True, writes=False),
    Route("account_logout", status(200, SIGNED_IN) | {ANONYMOUS: 302}, ALL, public=True, writes=False),
    page("account_change_password", SIGNED_IN, {"oldpassword": PASSWORD, **NEW_PASSWORD}),
    Route("set_language", status(302, ALL), ALL, {"language": "es"}, public=True, writes=False),
    page("first_run no-longer-open", NOBODY, NEW_ACCOUNT, public=True),
    page("reset_password $reset_link", ALL, NEW_PASSWORD, public=True),
    page("profile", SIGNED_IN, {"language": "es"}),
    Route("dismiss_notice", post=SIGNED_IN, writes=False),
    Route("accounts", get=ADMINISTRATORS),
    Route("issue_reset_link $account", post=status(200, ADMINISTRATORS)),
    Route("deactivate_account $account", post=ADMINISTRATORS),
    Route("reactivate_account $dormant_account", post=ADMINISTRATORS),
]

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

PROFILE = {"name": TEXT, "description": TEXT, "investigative": TEXT, "rating_fighting": 3}
CHARACTERS = [
    Route("characters $campaign", get=MEMBERS),
    Route("character $campaign $greta", get=MEMBERS),
    Route("character $campaign $lourdes", get=MEMBERS),
    Route("character $campaign $fabian", get=MEMBERS),
    Route("character $campaign $unlisted", get=GMS),
    Route("character $campaign $draft", get=GRETAS),
    Route("character $campaign $submitted", get=GRETAS),
    page("new_draft $campaign", PLAYING, PROFILE),
    page("edit_draft $campaign $draft", {PLAYER}, PROFILE),
    Route("send_draft $campaign $draft", post={PLAYER}),
    page("delete_draft $campaign $draft", GRETAS, {}),
    Route(
        "review_draft $campaign $submitted", post=GMS, form={"revision": "$submitted_revision", "note": TEXT}
    ),
    page("new_character $campaign", GMS, PROFILE),
    page("edit_character $campaign $greta", GRETAS, PROFILE),
    page("edit_character $campaign $unlisted", GMS, PROFILE),
    page("hand_over $campaign $greta", GMS, {"player": "$seat"}),
    Route("list_character $campaign $unlisted", post=GMS, form={"listed": "on"}),
    page("adjust_character $campaign $greta", GMS, {"reason": TEXT, "deal": "$card"}),
    Route("character $campaign $patient", get=MEMBERS),
    Route("character $campaign $thug", get=GMS),
    page("adjust_sombra $campaign $patient", GMS, {"do": "heal", "wounds": "unseen", "reason": TEXT}),
    page("save_as_template $campaign $patient", GMS, {"name": TEXT, "description": TEXT}),
    page("ready_weapons $campaign $patient", GRETAS, {"reload": "a"}),
    page("ready_weapons $campaign $thug", GMS, {"reload": "a"}),
    page("new_gang $campaign", GMS, {"template": "$thug_template", "name": TEXT, "number": 2}),
    page(
        "pass_time $campaign",
        GMS,
        {"who": "$patient", "amount": 1, "unit": "minutes", "reason": TEXT, "previewed": "$a_minute"},
    ),
]

CARD = {"title": TEXT, "text": TEXT, "kind": "injury", "severity": "minor", "counts_as": 1}
FOE = {"name": TEXT, "description": TEXT, "tier": "even", "minor_injury": "$minor", "major_injury": "$major"}
SHEET = b"Title,Kind,Severity\nImported,Injury,Minor"
DECKS = [
    Route("decks $campaign", get=GMS),
    Route("shock_deck $campaign", get=GMS),
    page("new_card $campaign", GMS, CARD),
    page("edit_card $campaign $card", GMS, CARD),
    page("delete_card $campaign $card", GMS, {}),
    Route("bestiary $campaign", get=GMS),
    page("new_foe $campaign", GMS, FOE),
    page("edit_foe $campaign $foe", GMS, FOE),
    page("delete_foe $campaign $foe", GMS, {}),
    Route(
        "spreadsheets $campaign", get=GMS, post=status(200, GMS), form={"file": Upload(SHEET)}, writes=False
    ),
    Route("import_sheets $campaign", post=GMS, form={"cells": packed(grids(SHEET))}),
    Route("export_workbook $campaign", get=GMS),
    Route("export_sheet $campaign cards", get=GMS),
    Route("hazards $campaign", get=GMS),
    page("new_hazard $campaign", GMS, FOE | {"ability": "athletics", "difficulty": 4}),
    page("edit_hazard $campaign $listed_hazard", GMS, FOE | {"ability": "athletics", "difficulty": 4}),
    page("delete_hazard $campaign $listed_hazard", GMS, {}),
    *(Route(f"catalogue $campaign {one}", get=GMS) for one in ENTRY_TYPES),
    page("new_entry $campaign covers", GMS, {"name": TEXT, "resistance": 4}),
    page(
        "edit_entry $campaign weapons $shelved_weapon",
        GMS,
        {"name": TEXT, "skill": "clubs", "damage_type": "0"},
    ),
    page("edit_entry $campaign templates $shelved_template", GMS, {"name": TEXT, "description": TEXT}),
    page("delete_entry $campaign weapons $shelved_weapon", GMS, {}),
    Route("sombra_tables $campaign", get=GMS),
    page("edit_sombra_table $campaign options", GMS, {"hit_point_factor": 4, "hidden_share": 0}),
    page("reset_sombra_table $campaign house", GMS, {}),
    page("trait_list $campaign skills", GMS, {"name": TEXT, "attribute": "will"}),
    page("edit_trait $campaign skills $added_skill", GMS, {"name": TEXT, "attribute": "will"}),
]

POST = {"body": TEXT, "notes": TEXT, "reach": "everyone"}
AS_GRETA = {**POST, "speaker": "$greta"}
TEST = {"who": "$greta", "ability": "health", "difficulty": 4, "spend": 1, "body": TEXT}
TOGETHER = {**TEST, "joint": "cooperation", "partners": ["$lourdes"]}
SCENES = [
    Route("scene $campaign $off_topic", get=MEMBERS),
    Route("scene $campaign $harbour", get=MEMBERS),
    Route("scene $campaign $harbour", get=MEMBERS, query={"from": "$public_post"}),
    Route("scene $campaign $harbour", get=GRETAS, query={"from": "$private_post"}),
    Route("scene $campaign $harbour", get=GMS, query={"before": "$gm_only_post"}),
    Route("scene $campaign $cellar", get=GRETAS),
    Route("scene $campaign $attic", get=GMS),
    Route("scene $campaign $train", get=PLAYING),
    Route("scene $campaign $train", get=GRETAS, query={"since": "$post_after_leaving"}),
    Route("post $campaign $public_post", get=MEMBERS),
    Route("post $campaign $private_post", get=GRETAS),
    Route("post $campaign $gm_only_post", get=GMS),
    Route("reply $campaign $private_post", get=GRETAS),
    Route("quote $campaign $public_post", get=PLAYING),
    Route("quote $campaign $private_post", get=GRETAS),
    Route("quote $campaign $gm_only_post", get=GMS),
    Route("new_post $campaign $off_topic", post=MEMBERS, form=POST),
    Route("new_post $campaign $cellar", post=GRETAS, form=AS_GRETA),
    Route("new_post $campaign $harbour", post=status(302, GMS) | status(422, {PLAYER, OTHER}), form=POST),
    Route("new_post $campaign $train", post=status(302, GRETAS) | {OTHER: 422}, form=AS_GRETA),
    page("new_scene $campaign", GMS, {"title": TEXT, "cast": ["$greta"], "body": TEXT}),
    page("edit_scene $campaign $harbour", GMS, {"title": TEXT, "cast": ["$greta"], "past": "no"}),
    page("request_roll $campaign $harbour", GMS, TEST),
    Route("roll_test $campaign $harbour", PLAYING, status(302, GRETAS) | {OTHER: 422}, TEST),
    page("roll_test $campaign $cellar", GRETAS, TEST),
    Route("scene $campaign $quarry", get=MEMBERS),
    page(
        "request_roll $campaign $quarry",
        GMS,
        {"kind": "hazard", **TEST, "hazard": "$rockfall"},
        query={"kind": "hazard"},
    ),
    page("settle_test $campaign $quarry $thrown_hazard", GMS, {"choice": "waive"}),
    page("prompt $campaign $hazard_prompt", LOURDESS, {"spend": 0, "body": TEXT}),
    Route("team_up $campaign $quarry", PLAYING, status(302, GRETAS) | {OTHER: 422}, TOGETHER),
    page("prompt $campaign $join_prompt", GRETAS, {"body": TEXT}),
    Route("spend_push $campaign $quarry", PLAYING, status(302, GRETAS) | {OTHER: 422}, TEST),
    page("prompt $campaign $test_prompt", GRETAS, {"spend": 0, "body": TEXT}),
]

CARE = {"medic": "$greta", "care": "$orderly", "grades": 0, "body": TEXT}
SOMBRA_ROLLS = [
    Route("scene $campaign $clinic", get=MEMBERS),
    Route("scene $campaign $clinic", get=GRETAS, query={"from": "$hidden_roll"}),
    Route("new_post $campaign $cellar", post=GRETAS, form={**AS_GRETA, "trait": "sneak", "reason": TEXT}),
    Route("tend $campaign $clinic", PLAYING, status(302, GRETAS) | {OTHER: 422}, CARE),
    page("prompt $campaign $oppose_prompt", GRETAS, {"grades": 0, "body": TEXT}),
    page("prompt $campaign $hidden_oppose_prompt", GMS, {"choice": "waive"}),
]

MODIFIER = {"label": TEXT, "value": "+1", "reason": TEXT}
ENCOUNTERS = [
    Route("panel $campaign", get=GMS),
    Route("story $campaign", get=GMS),
    page("move_on $campaign interval", GMS, {"who": "$greta", "previewed": "$an_interval"}),
    page("undo_milestone $campaign $milestone", GMS, {"reason": TEXT}),
    Route("encounters $campaign", get=MEMBERS),
    Route("combat_log $campaign $fight", get=MEMBERS),
    Route("combat_log $campaign $finished_fight", get=MEMBERS),
    Route("combat_log $campaign $cellar_fight", get=GRETAS),
    Route("combat_log $campaign $fight_before_joining", get=GRETAS),
    Route("combat_log $campaign $fight_while_there", get=PLAYING),
    Route("combat_log $campaign $fight_after_leaving", get=GRETAS),
    Route("direct_encounter $campaign $finished_fight", get=GMS),
    page("propose_modifier $campaign $fight", PLAYING, MODIFIER),
    page("propose_modifier $campaign $cellar_fight", GRETAS, MODIFIER),
    page("propose_modifier $campaign $fight_while_there", GRETAS, MODIFIER),
    page("add_modifier $campaign $fight", GMS, MODIFIER),
    page("rule_on_modifier $campaign $fight $proposal", GMS, MODIFIER),
    page("rule_on_modifier $campaign $cellar_fight $proposal", NOBODY, MODIFIER),
    Route("close_phase $campaign $fight", post=GMS, form={"stage": "spends"}),
    page("undo $campaign $fight", GMS, {"entry": "$latest_step", "reason": TEXT}),
    page("end_encounter $campaign $fight", GMS, {"costs": "refund"}),
]

FIGHT = {"foe": "$foe", "foe_objective": "block", "fighters": ["$greta"], "order": "free", "body": TEXT}
GROUP_FIGHTS = [
    page("new_fight $campaign $harbour", GMS, FIGHT),
    page("give_direction $campaign $fight excuse", GMS, {"who": "$greta", "reason": TEXT}),
    page("play_card $campaign $greta $held_card 1", GRETAS, {"scene": "$cellar", "body": TEXT}),
    page("prompt $campaign $vote_prompt", GRETAS, {"objective": "escape"}),
    page("prompt $campaign $spend_prompt", GRETAS, {"spend": 1}),
    page("prompt $campaign $roll_prompt", LOURDESS, {"body": TEXT}),
    page("prompt $campaign $toll_prompt", GRETAS, {"point_1": "health", "body": TEXT}),
    page("prompt $campaign $prompt_left_behind", GMS, {"spend": 1}),
    Route("ask_killing_test $campaign $finished_fight", post=GMS, form={"who": ["$greta"]}),
]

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

CARS = {"vehicle0": "$vehicle", "driver0": "$racer", "vehicle1": "$vehicle", "driver1": "$wheelman"}
CHASE = {
    "title": TEXT,
    "name0": TEXT,
    "quarry1": 0,
    "escape": 6,
    "alongside": 5,
    "lurch": 5,
    "tyre": 5,
    **CARS,
}
REPAIR = {
    "status": "running",
    "side": "2",
    "gap": 1,
    "penalty": 0,
    "crash": "I",
    "hit_points": 9,
    "burst_tyres": 1,
}
SEAT = {"car": "$second_car", "seat": "passenger", "rounds": 1}
CHASES = [
    page("new_chase $campaign $motorway", GMS, CHASE),
    Route("scene $campaign $motorway", get=MEMBERS),
    Route("combat_log $campaign $chase", get=MEMBERS),
    Route("combat_log $campaign $half_played_chase", get=MEMBERS),
    Route("direct_encounter $campaign $chase", get=GMS),
    page("prompt $campaign $plan_prompt", GRETAS, {"wish": TEXT, "body": TEXT}),
    page("prompt $campaign $stunt_prompt", GMS, {"grades": 1}),
    page("prompt $campaign $wish_prompt", GMS, {"trait0": "agility"}),
    page("prompt $campaign $roll_wish_prompt", GRETAS, {"body": TEXT}),
    page("prompt $campaign $driverless_prompt", GMS, {"driver": "$biker"}),
    Route("prompt $campaign $drive_on_prompt", get=GMS, post={}),
    page("give_direction $campaign $undone_chase resolve", GMS, {"stage": "1 driving", "body": TEXT}),
    page("give_direction $campaign $chase plan", GMS, {"cycle": 1}, query={"about": "$biker"}),
    page("give_direction $campaign $chase vehicle", GMS, REPAIR, query={"about": "$third_car"}),
    page("give_direction $campaign $chase seat", GMS, SEAT, query={"about": "$biker"}),
    page("give_direction $campaign $chase alongside", GMS, {"one": "$second_car", "other": "$third_car"}),
    page("give_direction $campaign $chase scrape", GMS, {"victim": "$third_car", "damage_type": "I"}),
    page("give_direction $campaign $undone_chase reopen", GMS, {}),
]

ROUTES = [
    *JOBS,
    *SITE,
    *ACCOUNTS,
    *TABLE,
    *CHARACTERS,
    *INQUIRY,
    *CASE,
    *MENTIONS,
    *THEORIES,
    *LANGUAGES,
    *FREE_SHEETS,
    *CHAPTERS,
    *ADVANCEMENT,
    *GEAR,
    *IMAGES,
    *DECKS,
    *SCENES,
    *AMENDMENTS,
    *UNPUBLISHED,
    *SOMBRA_ROLLS,
    *ENCOUNTERS,
    *GROUP_FIGHTS,
    *PLANS,
    *GUNFIGHTS,
    *CHASES,
    *TURNS,
    *HELP,
    *PUSH,
    *NEWS,
    *ALERTS,
    *PACE,
    *AWAY,
    *SEARCH,
    *BOOK,
    *REQUESTS,
    *VOTES,
    *MAPS,
    *SAVED_DRAFTS,
    *THREADS,
    *MOVING,
    *JOINING,
]
