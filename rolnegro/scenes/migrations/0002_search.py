"""The full-text index, which no model can describe."""

from typing import Any

from django.db import migrations

ADD = "INSERT INTO scenes_fulltext (rowid, terms) VALUES (new.post_id, new.terms);"
DROP = (
    "INSERT INTO scenes_fulltext (scenes_fulltext, rowid, terms) VALUES ('delete', old.post_id, old.terms);"
)
CREATE = {
    "sqlite": [
        (
            "CREATE VIRTUAL TABLE scenes_fulltext USING fts5(terms, content=scenes_postwords, "
            "content_rowid=post_id, tokenize=ascii, detail=none, columnsize=0)"
        ),
        f"CREATE TRIGGER scenes_fulltext_insert AFTER INSERT ON scenes_postwords BEGIN {ADD} END",
        f"CREATE TRIGGER scenes_fulltext_update AFTER UPDATE ON scenes_postwords BEGIN {DROP} {ADD} END",
        f"CREATE TRIGGER scenes_fulltext_delete AFTER DELETE ON scenes_postwords BEGIN {DROP} END",
    ],
    # With no pending list, which every search would have to read whatever campaign its entries are from.
    "postgresql": [
        (
            "CREATE INDEX scenes_fulltext ON scenes_postwords "
            "USING gin (array_to_tsvector(string_to_array(terms, ' '))) WITH (fastupdate = off)"
        )
    ],
}
REMOVE = {"sqlite": "DROP TABLE scenes_fulltext", "postgresql": "DROP INDEX scenes_fulltext"}


def create_index(apps: Any, editor: Any) -> None:
    for statement in CREATE[editor.connection.vendor]:
        editor.execute(statement)


def remove_index(apps: Any, editor: Any) -> None:
    editor.execute(REMOVE[editor.connection.vendor])


class Migration(migrations.Migration):
    dependencies = [("scenes", "0001_initial")]

    operations = [migrations.RunPython(create_index, remove_index)]
