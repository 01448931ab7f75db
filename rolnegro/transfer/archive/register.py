"""Every model and field: in the archive, or left out for a reason. A test fails on any that is neither.

A table comes after those that it refers to. A release that exports anything new has a new `container.VERSION`,
and says so here, so that older archives still load: `since=2` on a new table, `added={"name": 2}` for a new field.
"""

from rolnegro.campaigns import models as campaigns
from rolnegro.characters import models as characters
from rolnegro.characters.sheet_kinds import kind_of_stored
from rolnegro.decks import models as decks
from rolnegro.encounters import models as encounters
from rolnegro.encounters.notes import NOTE
from rolnegro.images.models import Image
from rolnegro.pace import models as waiting
from rolnegro.pace.orders import Orders
from rolnegro.scenes import models as scenes
from rolnegro.scenes.notices import NOTICE, SECRET
from rolnegro.systems.gumshoe.fights.models import Plan
from rolnegro.systems.gumshoe.fights.plans import PLAN
from rolnegro.systems.gumshoe.moving_on.models import OCCASION, UNDERGONE, Milestone
from rolnegro.transfer.archive import checks, first_version, rule_systems
from rolnegro.transfer.archive.checks import loads
from rolnegro.transfer.archive.tables import Table
from rolnegro.transfer.threads.models import Origin

_ADDRESSED = "action sequence author reach audience"
_ENTRY = "key campaign name description house_default"
_PUBLISHED = {"post__scene__staged_by": ""}
_MEASURED = "Measured again from the picture."

CAMPAIGN = Table(
    "campaign",
    campaigns.Campaign,
    "pk",
    "key title synopsis sequence pace_hours time_zone on_silence advances paused_at",
    stored={
        "days_off": checks.days_off,
        "rule_systems": rule_systems.check_codes,
        "stored_settings": rule_systems.check_settings,
    },
    added={"rule_systems": 2, "stored_settings": 2},
    removed=dict.fromkeys(first_version.SETTINGS_FIELDS, 2),
    upgrade=first_version.settings_of,
    left_out={
        "arriving": "Marks an import in progress on this server.",
        "edition": "Only tells this server's caches when to forget.",
        "imported_size": "Counts towards a quota on this server.",
    },
)
CHARACTERS = Table(
    "characters",
    characters.Character,
    "campaign",
    "key campaign player name portrait status listed own_audience revision gm_note missed_since"
    " missed_until caught_up_at",
    markup="description",
    stored={"stored_investigative": loads(characters.NAMES)},
    left_out={"is_dead": "Worked out again from the sheets."},
    removed=dict.fromkeys(first_version.SHEET_FIELDS, 2),
)
IMAGES = Table(
    "images",
    Image,
    "campaign",
    "key campaign uploader uploaded_at",
    left_out={
        "file": "Each server names its own files.",
        "width": _MEASURED,
        "height": _MEASURED,
        "size": _MEASURED,
        "unshown_since": "Its week starts again on the new server.",
    },
    complete=checks.image,
)

TABLES = (
    CAMPAIGN,
    Table(
        "seats",
        campaigns.Membership,
        "campaign",
        "key campaign name role active erased links_from last_loss away_from away_until",
        left_out={
            "user": "An account belongs to its server.",
            "merging_into": "It is set only while a seat is being claimed.",
        },
    ),
    Table(
        "actions",
        campaigns.Action,
        "campaign",
        "campaign sequence actor verb result automatic at",
        left_out={"form_key": "Names a form that was sent to the old server."},
        complete=checks.action,
    ),
    IMAGES,
    Table(
        "cards",
        decks.Card,
        "campaign",
        "key campaign code title text kind severity counts_as continuity nonlethal",
        stored={"stored_rules": loads(decks.RULES)},
        complete=checks.card,
    ),
    Table(
        "foes",
        decks.Foe,
        "campaign",
        "key campaign name description numbers escape other kill toll never_surrenders intelligent",
        stored={"stored_modifiers": loads(decks.MODIFIERS)},
    ),
    Table("foe_cards", decks.Stake, "foe__campaign", "foe card"),
    Table("hazards", decks.Hazard, "campaign", "key campaign name description ability difficulty"),
    Table("hazard_cards", decks.HazardStake, "hazard__campaign", "hazard card"),
    Table("weapons", decks.Weapon, "campaign", _ENTRY, stored={"stored": loads(decks.Weapon.FORMAT)}),
    Table("armours", decks.Armour, "campaign", _ENTRY, stored={"stored": loads(decks.Armour.FORMAT)}),
    Table("covers", decks.Cover, "campaign", _ENTRY, stored={"stored": loads(decks.Cover.FORMAT)}),
    Table("vehicles", decks.Vehicle, "campaign", _ENTRY, stored={"stored": loads(decks.Vehicle.FORMAT)}),
    Table("templates", decks.Template, "campaign", _ENTRY, stored={"stored": loads(decks.Template.FORMAT)}),
    Table("audiences", characters.Audience, "campaign", "campaign member", added={"member": 2}),
    CHARACTERS,
    Table(
        "sheets",
        characters.StoredSheet,
        "character__campaign",
        "character system",
        stored={
            "stored": lambda stored, row: row.kind.sheet_format.load(stored),
            "stored_draft": loads(characters.RATINGS),
        },
        since=2,
        split_from=(CHARACTERS, first_version.sheets_of),
    ),
    Table("tab_texts", characters.TabText, "character__campaign", "character tab", markup="body"),
    Table("illustrations", characters.Illustration, "character__campaign", "character tab image"),
    Table("grants", characters.Grant, "audience__campaign", "audience character sequence"),
    Table(
        "ledger",
        characters.LedgerLine,
        "character__campaign",
        f"key {_ADDRESSED} character after clock_only cause reason",
        stored={"stored_effect": lambda stored, _row: kind_of_stored(stored).effect_format.load(stored)},
    ),
    Table(
        "scenes",
        scenes.Scene,
        "campaign",
        "key campaign title out_of_character open_to_members open_to_spectators in_shared_list position"
        " pinned closed",
        added={"in_shared_list": 2},
        only={"staged_by": ""},
        left_out={"staged_by": "Marks an import in progress on this server."},
    ),
    Table("places", scenes.Place, "scene__campaign", "scene character reads_from reads_until"),
    Table(
        "posts",
        scenes.Post,
        "scene__campaign",
        f"key {_ADDRESSED} scene voice character undone posted_at automatic imported moved edited_at removed"
        " changed"
        " early_position",
        markup="body notes",
        stored={"stored_notice": loads(NOTICE), "stored_mentions": loads(scenes.MENTIONS)},
        only={"scene__staged_by": ""},
        added={"stored_mentions": 2, "moved": 2, "early_position": 2},
        left_out={"position": "The database works it out."},
    ),
    Table(
        "post_origins",
        Origin,
        "post__scene__campaign",
        "post fingerprint source_id private name corrected_alone",
        only=_PUBLISHED,
        added={"name": 2, "corrected_alone": 2},
    ),
    Table("post_images", scenes.Post.images.through, "post__scene__campaign", "post image"),
    Table("post_sources", scenes.Post.sources.through, "from_post__scene__campaign", "from_post to_post"),
    Table(
        "revisions",
        scenes.Revision,
        "post__scene__campaign",
        f"key {_ADDRESSED} post written_at",
        markup="body notes",
    ),
    Table("revision_images", scenes.Revision.images.through, "image__campaign", "revision image"),
    Table(
        "asides",
        scenes.Aside,
        "action__campaign",
        f"{_ADDRESSED} post",
        stored={"stored_secret": loads(SECRET)},
        only=_PUBLISHED,
    ),
    Table(
        "rolls",
        scenes.Roll,
        "action__campaign",
        f"{_ADDRESSED} post purpose voided_by",
        stored={"faces": checks.faces},
    ),
    Table(
        "milestones",
        Milestone,
        "campaign",
        "key campaign action post undone_by undo_reason corrected new_dice",
        stored={
            "stored_occasion": loads(OCCASION),
            "stored_undergone": loads(UNDERGONE),
            "kept_faces": checks.kept_faces,
        },
    ),
    Table(
        "encounters",
        encounters.Encounter,
        "scene__campaign",
        "key scene kind title began_at began ended first_ended reopened advances paused_at has_plans",
        stored={"kept_faces": checks.kept_faces},
        complete=checks.encounter,
    ),
    Table(
        "modifiers",
        encounters.DifficultyModifier,
        "encounter__scene__campaign",
        f"key {_ADDRESSED} encounter label value reason proposed_for undone",
        stored={"stored_ruling": loads(encounters.RULING)},
    ),
    Table(
        "combat_log",
        encounters.CombatLogEntry,
        "encounter__scene__campaign",
        f"key {_ADDRESSED} encounter post modifier undoes",
        stored={
            "command": checks.command,
            "stored_note": loads(NOTE),
            "events": checks.events,
            "state": checks.state,
            "ruling_before": loads(encounters.RULING),
        },
    ),
    Table(
        "prompts",
        scenes.Prompt,
        "scene__campaign",
        f"key {_ADDRESSED} scene topic kind character about optional answered closed_by due_at time_left"
        " missed_by stuck paced answered_in_secret",
        stored={"terms": checks.terms},
        complete=checks.prompt,
    ),
    Table(
        "standing_orders",
        waiting.StandingOrders,
        "character__campaign",
        "character",
        stored={"stored": lambda stored, _row: Orders.load(stored)},
    ),
    Table(
        "plans",
        Plan,
        "character__campaign",
        "encounter character author",
        stored={"stored": loads(PLAN)},
        complete=checks.plan,
    ),
)

_ACCOUNTS = "Accounts and their secrets belong to their server."
_TOLD = "What this server told, or has yet to tell, its own users."

LEFT_OUT = {
    "account.EmailAddress": _ACCOUNTS,
    "account.EmailConfirmation": _ACCOUNTS,
    "accounts.FirstRunLink": _ACCOUNTS,
    "accounts.ResetLink": _ACCOUNTS,
    "accounts.User": _ACCOUNTS,
    "accounts.User_groups": _ACCOUNTS,
    "accounts.User_user_permissions": _ACCOUNTS,
    "auth.Group": _ACCOUNTS,
    "auth.Group_permissions": _ACCOUNTS,
    "auth.Permission": _ACCOUNTS,
    "campaigns.Invitation": "Its token would seat whoever read the archive.",
    "contenttypes.ContentType": "Django's own list of models.",
    "drafts.SavedDraft": "Unsent words are their writer's alone.",
    "jobs.Job": "Work for this server.",
    "notifications.Delivery": _TOLD,
    "notifications.Delivery_notifications": _TOLD,
    "notifications.Device": _ACCOUNTS,
    "notifications.MailRefusal": "What this server's mail server said.",
    "notifications.Notification": _TOLD,
    "notifications.Nudge": _TOLD,
    "notifications.Preferences": _ACCOUNTS,
    "notifications.SigningKey": "This server's own secret.",
    "notifications.Watermark": "An import sets it at the last action.",
    "notifications.Webhook": "Its address lets anyone post to the group's channel.",
    "scenes.PostWords": "The search index, which an import builds again.",
    "scenes.Unread": "Read marks are personal: not even the GM sees them.",
    "sessions.Session": _ACCOUNTS,
    "threads.Upload": "A thread that waits for its preview to be confirmed.",
    "waiting.Downtime": "The clock adds it to the deadlines as soon as it finds it.",
    "waiting.Heartbeat": "When this site's clock last ran.",
}

TABLE_OF = {table.model: table for table in TABLES}
