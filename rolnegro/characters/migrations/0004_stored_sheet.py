import django.db.models.deletion
import django.db.models.manager
from django.db import migrations, models

import rolnegro.characters.models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0003_unfiltered"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="character",
            options={"base_manager_name": "objects"},
        ),
        migrations.AddField(
            model_name="character",
            name="is_dead",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="ledgerline",
            name="cause",
            field=models.CharField(choices=rolnegro.characters.models.all_causes, max_length=16),
        ),
        migrations.CreateModel(
            name="StoredSheet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("system", models.CharField(max_length=32)),
                ("stored", models.JSONField()),
                ("stored_draft", models.JSONField(default=rolnegro.characters.models.no_ratings)),
                (
                    "character",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("character", "system"), name="one_sheet_a_system")
                ],
            },
            managers=[
                ("unfiltered", django.db.models.manager.Manager()),
            ],
        ),
    ]
