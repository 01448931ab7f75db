"""Copies each character's sheets and drafts into rows.

It is a migration of its own because PostgreSQL will not alter a table whose rows its transaction has changed.
"""

from typing import Any

from django.db import migrations

from rolnegro.common.stored_json import Format

COLUMNS = {
    "group_fights": ("stored_sheet", "stored_draft"),
    "sombra": ("stored_sombra_sheet", "stored_sombra_draft"),
}
FIRST_FORMAT = Format[Any](dict)


def to_rows(apps: Any, schema_editor: Any) -> None:
    database, stored_sheet = schema_editor.connection.alias, apps.get_model("characters", "StoredSheet")
    for character in (
        apps.get_model("characters", "Character").objects.using(database).order_by("pk").iterator()
    ):
        stored_sheet.unfiltered.using(database).bulk_create(
            [
                stored_sheet(
                    character=character,
                    system=system,
                    stored=getattr(character, sheet),
                    stored_draft=getattr(character, draft),
                )
                for system, (sheet, draft) in COLUMNS.items()
            ],
            # So that it can run again after a kill.
            ignore_conflicts=True,
        )
        fate = FIRST_FORMAT.data(character.stored_sheet)["fate"]
        if fate == "dead" or "dead" in FIRST_FORMAT.data(character.stored_sombra_sheet)["marks"]:
            character.is_dead = True
            character.save(update_fields=["is_dead"])


class Migration(migrations.Migration):
    dependencies = [("characters", "0004_stored_sheet")]

    operations = [migrations.RunPython(to_rows)]
