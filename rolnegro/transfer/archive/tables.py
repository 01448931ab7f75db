"""The core's models and fields: each is in the archive, or left out for a reason. A test fails on any that is neither.

A table comes after those that it refers to. Features add their own through `campaigns/archive_tables.py`, which also
says how to add a table or a field so that older archives still load.
"""

from graphlib import TopologicalSorter

from django.db.models import Model

from rolnegro.campaigns import models as campaigns
from rolnegro.campaigns.archive_checks import faces, kept_faces, loads
from rolnegro.campaigns.archive_tables import (
    ADDRESSED,
    FEATURE_TABLES,
    FEATURES_LEFT_OUT,
    ArchiveFiles,
    ArchiveTable,
)
from rolnegro.characters import models as characters
from rolnegro.characters.sheet_kinds import kind_of_stored
from rolnegro.encounters import models as encounters
from rolnegro.encounters.notes import NOTE
from rolnegro.images.models import Image
from rolnegro.scenes import models as scenes
from rolnegro.scenes.posts.notices import NOTICE, SECRET
from rolnegro.scenes.word_index.entries import in_order
from rolnegro.transfer.archive import checks, first_version, images
from rolnegro.transfer.threads.models import Origin

_PUBLISHED = {"post__scene__staged_by": ""}
_MEASURED = "Measured again from the picture."

CAMPAIGN = ArchiveTable(
    "campaign",
    campaigns.Campaign,
    "pk",
    "key title synopsis accent cover sequence pace_hours time_zone on_silence advances paused_at has_languages"
    " has_passages has_case has_chapters content_warnings most_players",
    stored={
        "days_off": checks.days_off,
        "rule_systems": checks.system_codes,
        "stored_settings": checks.system_settings,
    },
    added={
        "rule_systems": 2,
        "stored_settings": 2,
        "accent": 2,
        "cover": 2,
        "has_languages": 2,
        "has_passages": 2,
        "has_case": 2,
        "has_chapters": 2,
        "content_warnings": 2,
        "most_players": 2,
    },
    removed=dict.fromkeys(first_version.SETTINGS_FIELDS, 2),
    upgrade=first_version.settings_of,
    left_out={
        "arriving": "Marks an import in progress on this server.",
        "edition": "Only tells this server's open pages that the game has changed.",
        "has_applications": "Applications stay on their server.",
        "imported_size": "Counts towards a quota on this server.",
    },
)
CHARACTERS = ArchiveTable(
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
IMAGES = ArchiveTable(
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
    files=ArchiveFiles("webp", most_megabytes=10, store=images.store),
)

_CORE_TABLES = (
    CAMPAIGN,
    ArchiveTable(
        "seats",
        campaigns.Membership,
        "campaign",
        "key campaign name role active erased links_from last_loss away_from away_until",
        left_out={
            "user": "An account belongs to its server.",
            "is_newcomer": "Whoever claims a seat is no newcomer.",
            "merging_into": "It is set only while a seat is being claimed.",
        },
    ),
    ArchiveTable(
        "actions",
        campaigns.Action,
        "campaign",
        "campaign sequence actor verb result automatic at",
        left_out={"form_key": "Names a form that was sent to the old server."},
        complete=checks.action,
    ),
    IMAGES,
    ArchiveTable("audiences", characters.Audience, "campaign", "campaign member", added={"member": 2}),
    CHARACTERS,
    ArchiveTable(
        "sheets",
        characters.StoredSheet,
        "character__campaign",
        "character system",
        stored={
            "stored": lambda stored, row: row.kind.sheet_format.load(stored),
            "stored_draft": lambda value, row: row.kind.draft_format.load(value),
        },
        since=2,
        split_from=(CHARACTERS, first_version.sheets_of),
    ),
    ArchiveTable("tab_texts", characters.TabText, "character__campaign", "character tab", markup="body"),
    ArchiveTable("illustrations", characters.Illustration, "character__campaign", "character tab image"),
    ArchiveTable("grants", characters.Grant, "audience__campaign", "audience character sequence"),
    ArchiveTable(
        "ledger",
        characters.LedgerLine,
        "character__campaign",
        f"key {ADDRESSED} character after clock_only cause reason",
        stored={"stored_effect": lambda stored, _row: kind_of_stored(stored).effect_format.load(stored)},
    ),
    ArchiveTable(
        "scenes",
        scenes.Scene,
        "campaign",
        "key campaign title out_of_character open_to_members open_to_spectators in_shared_list position"
        " pinned closed banner unpublished has_unpublished_posts has_map",
        added={"in_shared_list": 2, "banner": 2, "unpublished": 2, "has_unpublished_posts": 2, "has_map": 2},
        only={"staged_by": ""},
        left_out={"staged_by": "Marks an import in progress on this server."},
    ),
    ArchiveTable("places", scenes.Place, "scene__campaign", "scene character reads_from reads_until"),
    ArchiveTable(
        "posts",
        scenes.Post,
        "scene__campaign",
        f"key {ADDRESSED} scene voice character undone posted_at automatic imported moved edited_at removed"
        " changed"
        " early_position",
        markup="body notes",
        stored={"stored_notice": loads(NOTICE), "stored_mentions": loads(scenes.MENTIONS)},
        only={"scene__staged_by": ""},
        added={"stored_mentions": 2, "moved": 2, "early_position": 2},
        left_out={"position": "The database works it out."},
    ),
    ArchiveTable(
        "post_origins",
        Origin,
        "post__scene__campaign",
        "post fingerprint source_id private name corrected_alone",
        only=_PUBLISHED,
        added={"name": 2, "corrected_alone": 2},
    ),
    ArchiveTable("post_images", scenes.Post.images.through, "post__scene__campaign", "post image"),
    ArchiveTable(
        "post_sources", scenes.Post.sources.through, "from_post__scene__campaign", "from_post to_post"
    ),
    ArchiveTable(
        "passages",
        scenes.Passage,
        "post__scene__campaign",
        f"key {ADDRESSED} post at rank language unnamed",
        markup="body",
        stored={"stored_mentions": loads(scenes.MENTIONS)},
        left_out={"in_order": "Worked out again from its words."},
        complete=lambda passage: setattr(passage, "in_order", in_order(passage.body)),
        since=2,
    ),
    ArchiveTable(
        "passage_images", scenes.Passage.images.through, "image__campaign", "passage image", since=2
    ),
    ArchiveTable(
        "passage_quotes", scenes.Passage.quoted_in.through, "post__scene__campaign", "passage post", since=2
    ),
    ArchiveTable(
        "unpublished_posts",
        scenes.UnpublishedPost,
        "scene__campaign",
        "key scene body speaker new_speaker reach recipients sources widened_to",
        markup="notes",
        complete=checks.unpublished_post,
        since=2,
    ),
    ArchiveTable(
        "unpublished_images",
        scenes.UnpublishedPost.images.through,
        "image__campaign",
        "unpublishedpost image",
        since=2,
    ),
    ArchiveTable(
        "revisions",
        scenes.Revision,
        "post__scene__campaign",
        f"key {ADDRESSED} post written_at of_a_passage",
        markup="body notes",
        added={"of_a_passage": 2},
    ),
    ArchiveTable("revision_images", scenes.Revision.images.through, "image__campaign", "revision image"),
    ArchiveTable(
        "asides",
        scenes.Aside,
        "action__campaign",
        f"{ADDRESSED} post",
        stored={"stored_secret": loads(SECRET)},
        only=_PUBLISHED,
    ),
    ArchiveTable(
        "rolls",
        scenes.Roll,
        "action__campaign",
        f"{ADDRESSED} post purpose voided_by",
        stored={"faces": faces},
    ),
    ArchiveTable(
        "encounters",
        encounters.Encounter,
        "scene__campaign",
        "key scene kind title began_at began ended first_ended reopened advances paused_at has_plans",
        stored={"kept_faces": kept_faces},
        complete=checks.encounter,
    ),
    ArchiveTable(
        "modifiers",
        encounters.DifficultyModifier,
        "encounter__scene__campaign",
        f"key {ADDRESSED} encounter label value reason proposed_for undone",
        stored={"stored_ruling": loads(encounters.RULING)},
    ),
    ArchiveTable(
        "combat_log",
        encounters.CombatLogEntry,
        "encounter__scene__campaign",
        f"key {ADDRESSED} encounter post modifier undoes",
        stored={
            "command": checks.command,
            "stored_note": loads(NOTE),
            "events": checks.events,
            "state": checks.state,
            "changes": checks.changes,
            "ruling_before": loads(encounters.RULING),
        },
        added={"changes": 2},
        complete=checks.log_entry,
    ),
    ArchiveTable(
        "prompts",
        scenes.Prompt,
        "scene__campaign",
        f"key {ADDRESSED} scene topic kind character about optional answered closed_by due_at time_left"
        " missed_by stuck paced answered_in_secret",
        stored={"terms": checks.terms},
        complete=checks.prompt,
    ),
)

_ACCOUNTS = "Accounts and their secrets belong to their server."
_TOLD = "What this server told, or has yet to tell, its own users."

_LEFT_OUT = {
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
    "campaigns.Application": "It is an account's, and accounts belong to their server.",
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
}


def all_tables() -> list[ArchiveTable]:
    """Every table, each after those that it refers to. The core's come first, and the campaign before them all."""
    added = {table.model: table for table in FEATURE_TABLES.values()}
    order = TopologicalSorter[type[Model]]()
    for model, table in added.items():
        referred_to = (field.related_model for field in table.fields.values())
        order.add(model, *(one for one in referred_to if one in added and one is not model))
    return [*_CORE_TABLES, *(added[model] for model in order.static_order())]


def tables_with_files() -> list[ArchiveTable]:
    return [table for table in all_tables() if table.files]


def tables_by_model() -> dict[type[Model], ArchiveTable]:
    return {table.model: table for table in (*_CORE_TABLES, *FEATURE_TABLES.values())}


def left_out() -> dict[str, str]:
    """The reason why each model is in no archive, by its label."""
    return _LEFT_OUT | FEATURES_LEFT_OUT
