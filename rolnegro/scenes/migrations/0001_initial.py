import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import rolnegro.common.keys


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
        ("images", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Post",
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
                (
                    "voice",
                    models.CharField(
                        choices=[
                            ("character", "Character"),
                            ("director", "Director"),
                            ("member", "Member"),
                            ("rules", "Rules"),
                        ],
                        max_length=16,
                    ),
                ),
                ("body", models.TextField(blank=True)),
                ("notes", models.TextField(blank=True)),
                ("stored_notice", models.JSONField(null=True)),
                ("undone", models.BooleanField(default=False)),
                ("posted_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "automatic",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("", ""),
                            ("plan", "As planned"),
                            ("deadline", "Automatic: the deadline passed"),
                            ("orders", "Automatic: the player has yet to come back"),
                            ("away", "Automatic: the player is away"),
                            ("advance", "Automatic: nothing was owed"),
                        ],
                        max_length=16,
                    ),
                ),
                ("imported", models.BooleanField(default=False)),
                ("edited_at", models.DateTimeField(null=True)),
                (
                    "removed",
                    models.CharField(
                        blank=True,
                        choices=[("", "None"), ("words", "Words"), ("whole", "Whole")],
                        max_length=8,
                    ),
                ),
                ("changed", models.BigIntegerField()),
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
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                ("images", models.ManyToManyField(related_name="posts", to="images.image")),
                ("sources", models.ManyToManyField(related_name="+", to="scenes.post")),
            ],
        ),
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
        migrations.CreateModel(
            name="Milestone",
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
                ("stored_occasion", models.JSONField()),
                ("stored_undergone", models.JSONField()),
                ("kept_faces", models.JSONField(default=dict)),
                ("undo_reason", models.CharField(blank=True, max_length=500)),
                ("corrected", models.BooleanField(default=False)),
                ("new_dice", models.BooleanField(default=False)),
                (
                    "action",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="campaigns.action"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="milestones",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "undone_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaigns.action",
                    ),
                ),
                (
                    "post",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="scenes.post",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Aside",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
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
                ("stored_secret", models.JSONField()),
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
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="asides", to="scenes.post"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Revision",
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
                ("body", models.TextField(blank=True)),
                ("notes", models.TextField(blank=True)),
                ("written_at", models.DateTimeField()),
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
                ("images", models.ManyToManyField(related_name="revisions", to="images.image")),
                (
                    "post",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="revisions",
                        to="scenes.post",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Roll",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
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
                ("purpose", models.CharField(max_length=80)),
                ("faces", models.JSONField()),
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
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="rolls",
                        to="scenes.post",
                    ),
                ),
                (
                    "voided_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaigns.action",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Scene",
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
                ("title", models.CharField(max_length=120)),
                ("out_of_character", models.BooleanField(default=False)),
                ("open_to_members", models.BooleanField(default=False)),
                ("open_to_spectators", models.BooleanField(default=False)),
                ("position", models.IntegerField(default=0)),
                ("pinned", models.BooleanField(default=False)),
                ("closed", models.BooleanField(default=False)),
                ("staged_by", models.CharField(blank=True, max_length=32)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scenes",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="post",
            name="scene",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="posts",
                to="scenes.scene",
            ),
        ),
        migrations.CreateModel(
            name="Place",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reads_from", models.BigIntegerField()),
                ("reads_until", models.BigIntegerField(null=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="places",
                        to="characters.character",
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="places", to="scenes.scene"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Unread",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField()),
                ("kept", models.BooleanField(default=False)),
                ("mentioned", models.BooleanField(default=False)),
                (
                    "member",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="unread",
                        to="campaigns.membership",
                    ),
                ),
                (
                    "post",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="unread", to="scenes.post"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Prompt",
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
                ("topic", models.CharField(db_index=True, max_length=32)),
                ("kind", models.CharField(max_length=32)),
                ("about", models.CharField(blank=True, max_length=120)),
                ("terms", models.JSONField(null=True)),
                ("optional", models.BooleanField(default=False)),
                ("answered", models.BooleanField(default=False)),
                ("due_at", models.DateTimeField(null=True)),
                ("time_left", models.DurationField(null=True)),
                (
                    "stuck",
                    models.CharField(
                        blank=True,
                        choices=[("", "No"), ("plan", "Plan"), ("gm", "Gm"), ("death", "Death")],
                        max_length=8,
                    ),
                ),
                ("paced", models.BooleanField(default=False)),
                ("answered_in_secret", models.BooleanField(default=False)),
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
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="prompts",
                        to="characters.character",
                    ),
                ),
                (
                    "closed_by",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaigns.action",
                    ),
                ),
                (
                    "missed_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="missed_prompts",
                        to="campaigns.membership",
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="prompts", to="scenes.scene"
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("closed_by", None)), fields=["scene"], name="open_prompts"
                    ),
                    models.Index(
                        condition=models.Q(("closed_by__isnull", False)),
                        fields=["closed_by"],
                        name="closed_prompts",
                    ),
                ],
            },
        ),
        migrations.AddIndex(
            model_name="post",
            index=models.Index(fields=["scene", "id"], name="scenes_post_scene_i_073a55_idx"),
        ),
        migrations.AddIndex(
            model_name="post",
            index=models.Index(fields=["scene", "changed"], name="scenes_post_scene_i_a4a83f_idx"),
        ),
        migrations.AddIndex(
            model_name="post",
            index=models.Index(fields=["scene", "posted_at"], name="scenes_post_scene_i_d2e618_idx"),
        ),
        migrations.AddIndex(
            model_name="post",
            index=models.Index(fields=["character", "scene"], name="scenes_post_charact_6f07fa_idx"),
        ),
        migrations.AddConstraint(
            model_name="place",
            constraint=models.UniqueConstraint(
                condition=models.Q(("reads_until", None)),
                fields=("scene", "character"),
                name="in_the_cast_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="unread",
            constraint=models.UniqueConstraint(fields=("member", "post"), name="unread_once"),
        ),
    ]
