import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import rolnegro.common.keys


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Job",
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
                ("role", models.CharField(blank=True, max_length=16)),
                ("kind", models.CharField(max_length=32)),
                ("form_key", models.CharField(max_length=64)),
                ("language", models.CharField(max_length=8)),
                ("zone", models.CharField(max_length=64)),
                ("terms", models.JSONField(default=dict)),
                ("source", models.FileField(blank=True, upload_to="")),
                ("asked_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        db_index=True,
                        default="queued",
                        max_length=8,
                    ),
                ),
                ("alive_at", models.DateTimeField(null=True)),
                ("percent", models.PositiveSmallIntegerField(default=0)),
                ("product", models.FileField(blank=True, upload_to="")),
                ("product_name", models.CharField(blank=True, max_length=200)),
                ("destination", models.CharField(blank=True, max_length=200)),
                ("failure", models.TextField(blank=True)),
                (
                    "member",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="jobs",
                        to="campaigns.membership",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="jobs",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("user", "form_key"), name="a_job_is_asked_once")
                ],
            },
        ),
    ]
