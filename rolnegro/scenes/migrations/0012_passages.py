import django.db.models.deletion
import django.db.models.manager
from django.db import migrations, models

import rolnegro.common.keys


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0006_has_languages"),
        ("characters", "0006_remove_sheet_columns"),
        ("images", "0002_size_and_unshown_since"),
        ("scenes", "0011_looks"),
    ]

    operations = [
        migrations.AddField(
            model_name="revision",
            name="of_a_passage",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="Passage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=rolnegro.common.keys.new_key, editable=False, max_length=32, unique=True
                    ),
                ),
                ("sequence", models.BigIntegerField()),
                (
                    "reach",
                    models.CharField(
                        choices=[
                            ("everyone", "Everyone in the scene"),
                            ("named", "Only some characters"),
                            ("gm", "The GM alone"),
                            ("blind", "Blind"),
                        ],
                        max_length=8,
                    ),
                ),
                ("at", models.PositiveIntegerField()),
                ("rank", models.PositiveIntegerField()),
                ("body", models.TextField()),
                ("in_order", models.TextField()),
                ("stored_mentions", models.JSONField(null=True)),
                ("language", models.CharField(blank=True, max_length=32)),
                ("unnamed", models.BooleanField(default=False)),
                (
                    "action",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="campaigns.action"
                    ),
                ),
                (
                    "audience",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="characters.audience",
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaigns.membership",
                    ),
                ),
                ("images", models.ManyToManyField(related_name="unfiltered_passages", to="images.image")),
                (
                    "post",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="unfiltered_passages",
                        to="scenes.post",
                    ),
                ),
                (
                    "quoted_in",
                    models.ManyToManyField(related_name="unfiltered_quoted_passages", to="scenes.post"),
                ),
            ],
            options={
                "abstract": False,
            },
            managers=[
                ("unfiltered", django.db.models.manager.Manager()),
            ],
        ),
    ]
