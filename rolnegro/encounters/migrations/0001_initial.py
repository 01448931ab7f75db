import django.db.models.deletion
from django.db import migrations, models

import rolnegro.common.keys


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
        ("scenes", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Encounter",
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
                ("kind", models.CharField(max_length=16)),
                ("title", models.CharField(max_length=120)),
                ("began_at", models.DateTimeField()),
                ("began", models.BigIntegerField()),
                ("ended", models.BigIntegerField(null=True)),
                ("first_ended", models.BigIntegerField(null=True)),
                ("reopened", models.BigIntegerField(null=True)),
                ("advances", models.BooleanField(default=False)),
                ("paused_at", models.DateTimeField(null=True)),
                ("has_plans", models.BooleanField(default=False)),
                ("kept_faces", models.JSONField(default=dict)),
                (
                    "scene",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="encounters",
                        to="scenes.scene",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="DifficultyModifier",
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
                ("label", models.CharField(max_length=80)),
                ("value", models.SmallIntegerField()),
                ("reason", models.CharField(blank=True, max_length=500)),
                ("proposed_for", models.CharField(blank=True, max_length=32)),
                ("stored_ruling", models.JSONField(null=True)),
                ("undone", models.BooleanField(default=False)),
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
                    "encounter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="modifiers",
                        to="encounters.encounter",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CombatLogEntry",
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
                ("command", models.JSONField(null=True)),
                ("stored_note", models.JSONField(null=True)),
                ("events", models.JSONField()),
                ("state", models.JSONField()),
                ("ruling_before", models.JSONField(null=True)),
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
                    "post",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="entry",
                        to="scenes.post",
                    ),
                ),
                (
                    "undoes",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="encounters.combatlogentry",
                    ),
                ),
                (
                    "modifier",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="encounters.difficultymodifier",
                    ),
                ),
                (
                    "encounter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="encounters.encounter",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
    ]
