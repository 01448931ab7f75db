import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import rolnegro.accounts.time_zones
import rolnegro.campaigns.models
import rolnegro.common.keys


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Campaign",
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
                ("synopsis", models.TextField(blank=True)),
                ("sequence", models.BigIntegerField(default=0)),
                (
                    "edition",
                    models.CharField(default=rolnegro.common.keys.new_key, editable=False, max_length=32),
                ),
                ("arriving", models.CharField(blank=True, default="", max_length=40)),
                ("pace_hours", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("days_off", models.JSONField(blank=True, default=list)),
                (
                    "time_zone",
                    models.CharField(
                        default="Europe/Madrid",
                        max_length=64,
                        validators=[rolnegro.accounts.time_zones.validate_zone],
                    ),
                ),
                (
                    "on_silence",
                    models.CharField(
                        choices=[
                            ("excuse", "Excuse them"),
                            ("play_safe", "Play it safe for them"),
                            ("wait", "Wait for the GM"),
                        ],
                        default="play_safe",
                        max_length=16,
                    ),
                ),
                ("advances", models.BooleanField(default=False)),
                ("paused_at", models.DateTimeField(blank=True, null=True)),
                ("uses_group_fights", models.BooleanField(default=True)),
                ("uses_sombra", models.BooleanField(default=True)),
                (
                    "order",
                    models.CharField(
                        choices=[
                            ("highest_first", "Highest spend first"),
                            ("lowest_first", "Lowest spend first"),
                            ("free", "Free order"),
                        ],
                        default="highest_first",
                        max_length=16,
                    ),
                ),
                ("strict_order", models.BooleanField(default=False)),
                ("toll_after_failure", models.BooleanField(default=True)),
                ("injury_limit", models.PositiveSmallIntegerField(default=3)),
                ("shock_limit", models.PositiveSmallIntegerField(default=3)),
                ("point_budget", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("stored_abilities", models.JSONField(default=dict)),
                ("stored_sombra", models.JSONField(default=dict)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Action",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sequence", models.BigIntegerField()),
                ("verb", models.CharField(max_length=40)),
                ("form_key", models.CharField(max_length=64)),
                ("result", models.CharField(blank=True, max_length=64)),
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
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="actions",
                        to="campaigns.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Membership",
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
                ("name", models.CharField(max_length=150)),
                (
                    "role",
                    models.CharField(
                        choices=[("gm", "GM"), ("player", "Player"), ("spectator", "Spectator")],
                        max_length=16,
                    ),
                ),
                ("active", models.BooleanField(default=True)),
                ("erased", models.BooleanField(default=False)),
                ("links_from", models.BigIntegerField(default=0)),
                ("last_loss", models.BigIntegerField(default=0)),
                ("away_from", models.DateField(null=True)),
                ("away_until", models.DateField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Invitation",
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
                (
                    "token",
                    models.CharField(
                        default=rolnegro.campaigns.models.new_token,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[("gm", "GM"), ("player", "Player"), ("spectator", "Spectator")],
                        max_length=16,
                    ),
                ),
                ("revoked", models.BooleanField(default=False)),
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
                        related_name="invitations",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.membership",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="action",
            name="actor",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="actions",
                to="campaigns.membership",
            ),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(fields=("user", "campaign"), name="one_seat_each"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["actor", "at"], name="campaigns_a_actor_i_ddcfd0_idx"),
        ),
        migrations.AddConstraint(
            model_name="action",
            constraint=models.UniqueConstraint(fields=("campaign", "sequence"), name="one_action_at_a_time"),
        ),
        migrations.AddConstraint(
            model_name="action",
            constraint=models.UniqueConstraint(fields=("actor", "form_key"), name="a_form_acts_once"),
        ),
    ]
