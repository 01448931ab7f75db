"""Replaces the columns of the two first rule systems with two that serve any."""

from typing import Any

from django.db import migrations, models

from rolnegro.common.stored_json import Format

SYSTEMS = ("group_fights", "sombra")
OPTIONS = ("order", "strict_order", "toll_after_failure", "injury_limit", "shock_limit", "point_budget")
REMOVED = (*(f"uses_{code}" for code in SYSTEMS), *OPTIONS, "stored_abilities", "stored_sombra")
ABILITIES = Format[list[Any]](list)  # The list only ever had a first version.


def gather_settings(apps: Any, schema_editor: Any) -> None:
    campaigns = apps.get_model("campaigns", "Campaign").objects.using(schema_editor.connection.alias)
    for old in campaigns.values("pk", *REMOVED):
        fights = {name: old[name] for name in OPTIONS} | {
            "ability_list": ABILITIES.data(old["stored_abilities"])
        }
        campaigns.filter(pk=old["pk"]).update(
            rule_systems=[code for code in SYSTEMS if old[f"uses_{code}"]],
            stored_settings={"group_fights": {"format": 1, "data": fights}, "sombra": old["stored_sombra"]},
        )


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_merging_into")]

    operations = [
        migrations.AddField("campaign", "rule_systems", models.JSONField(default=list)),
        migrations.AddField("campaign", "stored_settings", models.JSONField(default=dict)),
        migrations.RunPython(gather_settings),
        *(migrations.RemoveField("campaign", name) for name in REMOVED),
    ]
