"""The kinds of data that this version can store, and those of which a release's backup has a row."""

import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

from django.apps import apps
from django.db.models import JSONField

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.rule_systems import RULE_SYSTEMS
from rolnegro.characters.models import LedgerLine, StoredSheet
from rolnegro.characters.sheet_kinds import SHEET_KINDS, kind_of_stored
from rolnegro.common.stored_json import code_of
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.hosting.environment import DATABASE_FILE
from rolnegro.pace.models import StandingOrders
from rolnegro.pace.orders import ORDERS_KINDS
from rolnegro.scenes.models import Aside, Post, Prompt
from rolnegro.scenes.posts.notices import NOTICE, SECRET
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS


def kinds_of_data(backup, folder):
    """Whether the backup has each, by name: the tables, their JSON columns, and the formats that share a column."""
    with ZipFile(backup) as files, closing(sqlite3.connect(files.extract(DATABASE_FILE, folder))) as database:
        database.row_factory = sqlite3.Row
        rows = {model: _rows(database, model) for model in apps.get_models(include_auto_created=True)}
    held = {}
    for model, its_rows in rows.items():
        held[model._meta.label] = bool(its_rows)
        for column in _json_columns(model):
            held[f"{model._meta.label}.{column}"] = any(_has_data(row.get(column)) for row in its_rows)
    for family, codes, found in _families(rows):
        held |= {f"{family}:{code}": code in found for code in codes}
    return held


def _families(rows):
    """Each registry of formats, with the codes that it has and those that are stored."""

    def values(model, column):
        return [row[column] for row in rows[model] if row.get(column)]

    def having(model, column, name):
        return {row[name] for row in rows[model] if _has_data(row.get(column))}

    def encounters_with(column):
        logged = having(CombatLogEntry, column, "encounter_id")
        return {row["kind"] for row in rows[Encounter] if row["id"] in logged}

    with_settings = [code for code, system in RULE_SYSTEMS.items() if system.settings]
    with_terms = [code for code, kind in PROMPT_KINDS.items() if kind.terms]
    effects = values(LedgerLine, "stored_effect")
    return [
        ("settings", with_settings, {code for one in values(Campaign, "stored_settings") for code in one}),
        ("sheet", SHEET_KINDS, having(StoredSheet, "stored", "system")),
        ("draft", SHEET_KINDS, having(StoredSheet, "stored_draft", "system")),
        ("effect", SHEET_KINDS, {kind_of_stored(one).system for one in effects}),
        ("orders", ORDERS_KINDS, {code for one in values(StandingOrders, "stored") for code in one["data"]}),
        ("state", ENCOUNTER_KINDS, encounters_with("state")),
        ("changes", ENCOUNTER_KINDS, encounters_with("changes")),
        ("notice", NOTICE.kinds, set(map(code_of, values(Post, "stored_notice")))),
        ("secret", SECRET.kinds, set(map(code_of, values(Aside, "stored_secret")))),
        ("terms", with_terms, having(Prompt, "terms", "kind")),
    ]


def _rows(database, model):
    table, columns = model._meta.db_table, _json_columns(model)
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchone():
        return []
    return [
        {name: json.loads(value) if value and name in columns else value for name, value in dict(row).items()}
        for row in database.execute(f'SELECT * FROM "{table}"')
    ]


def _json_columns(model):
    return [field.column for field in model._meta.fields if isinstance(field, JSONField)]


def _has_data(value):
    return bool(value.get("data", value) if isinstance(value, dict) else value)
