from itertools import islice
from typing import Any

import django.db.models.deletion
from django.db import migrations, models

from rolnegro.scenes.search.entries import entry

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


def index_posts(apps: Any, editor: Any) -> None:
    words = apps.get_model("scenes", "PostWords")
    posts = apps.get_model("scenes", "Post").objects.values_list("pk", "scene__campaign", "body", "notes")
    rows = (words(post_id=post, **entry(*rest)) for post, *rest in posts.iterator())
    while batch := list(islice(rows, 500)):
        words.objects.bulk_create(row for row in batch if row.terms)


class Migration(migrations.Migration):
    dependencies = [("scenes", "0006_writing_table")]

    operations = [
        migrations.CreateModel(
            name="PostWords",
            fields=[
                (
                    "post",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="indexed",
                        serialize=False,
                        to="scenes.post",
                    ),
                ),
                ("terms", models.TextField()),
                ("in_order", models.TextField()),
            ],
        ),
        migrations.RunPython(create_index, remove_index),
        migrations.RunPython(index_posts, migrations.RunPython.noop),
    ]
