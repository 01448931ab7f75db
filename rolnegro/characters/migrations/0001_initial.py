import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import rolnegro.characters.models
import rolnegro.common.keys


def blank_sheet() -> dict[str, object]:
    return {"format": 1, "data": {"pools": {}, "pushes": 0, "hand": [], "fate": "in_play"}}


def blank_sombra_sheet() -> dict[str, object]:
    lists = ("weapons", "armour", "wounds", "felt", "marks", "examined")
    return {"format": 1, "data": {"scores": {}} | {name: [] for name in lists}}


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("images", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Audience",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Character",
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
                ("name", models.CharField(max_length=80)),
                ("description", models.TextField(blank=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "Draft"),
                            ("submitted", "Awaiting approval"),
                            ("approved", "Approved"),
                        ],
                        default="draft",
                        max_length=16,
                    ),
                ),
                ("listed", models.BooleanField(default=False)),
                ("stored_sheet", models.JSONField(default=blank_sheet)),
                (
                    "stored_sombra_sheet",
                    models.JSONField(default=blank_sombra_sheet),
                ),
                ("stored_investigative", models.JSONField(default=rolnegro.characters.models.no_names)),
                ("stored_draft", models.JSONField(default=rolnegro.characters.models.no_ratings)),
                ("stored_sombra_draft", models.JSONField(default=rolnegro.characters.models.no_ratings)),
                ("revision", models.CharField(default=rolnegro.common.keys.new_key, max_length=32)),
                ("gm_note", models.TextField(blank=True)),
                ("missed_since", models.DateTimeField(null=True)),
                ("missed_until", models.DateTimeField(null=True)),
                ("caught_up_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="characters",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "own_audience",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="characters.audience",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="characters",
                        to="campaigns.membership",
                    ),
                ),
                (
                    "portrait",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="images.image",
                        to_field="key",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Illustration",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "tab",
                    models.CharField(
                        choices=[
                            ("description", "Description"),
                            ("story", "Background"),
                            ("gear", "Gear"),
                            ("notes", "Notes"),
                            ("gm-notes", "GM’s notes"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="illustrations",
                        to="characters.character",
                    ),
                ),
                (
                    "image",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="illustrations",
                        to="images.image",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LedgerLine",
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
                ("stored_effect", models.JSONField()),
                ("after", models.IntegerField(null=True)),
                ("clock_only", models.BooleanField(default=False)),
                (
                    "cause",
                    models.CharField(
                        choices=[
                            ("creation", "Starting sheet"),
                            ("gm", "Changed by the GM"),
                            ("encounter", "Fight"),
                            ("test", "Test"),
                            ("card", "A card’s rule"),
                            ("push", "Push spent"),
                            ("interval", "New interval"),
                            ("chapter", "End of the chapter"),
                            ("scenario", "End of the scenario"),
                            ("refill", "Pools refilled"),
                            ("story", "Something happens in the story"),
                            ("readying", "Weapons made ready"),
                            ("time", "Time passes"),
                            ("undo", "Undone"),
                            ("correction", "Undone with a correction"),
                            ("refund", "Refunded"),
                        ],
                        max_length=16,
                    ),
                ),
                ("reason", models.CharField(blank=True, max_length=500)),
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
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ledger",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Grant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sequence", models.BigIntegerField()),
                (
                    "audience",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="grants",
                        to="characters.audience",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("character", "audience"), name="granted_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="TabText",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "tab",
                    models.CharField(
                        choices=[
                            ("description", "Description"),
                            ("story", "Background"),
                            ("gear", "Gear"),
                            ("notes", "Notes"),
                            ("gm-notes", "GM’s notes"),
                        ],
                        max_length=16,
                    ),
                ),
                ("body", models.TextField(blank=True)),
                (
                    "character",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="texts",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("character", "tab"), name="one_text_a_tab")],
            },
        ),
    ]
