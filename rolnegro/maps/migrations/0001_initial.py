import django.db.models.deletion
import django.db.models.manager
from django.db import migrations, models

import rolnegro.common.keys


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0009_has_chapters"),
        ("scenes", "0014_has_map"),
    ]

    operations = [
        migrations.CreateModel(
            name="Map",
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
                ("removed", models.BooleanField(default=False)),
                (
                    "scene",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="unfiltered_maps",
                        to="scenes.scene",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StoredLayout",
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
                ("stored", models.JSONField()),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="maps.map"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Version",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("stored", models.JSONField()),
                (
                    "action",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="campaigns.action"
                    ),
                ),
                (
                    "layout",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="maps.storedlayout",
                        to_field="key",
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="unfiltered_versions",
                        to="maps.map",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
            managers=[
                ("unfiltered", django.db.models.manager.Manager()),
            ],
        ),
        migrations.CreateModel(
            name="MapChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "post",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="unfiltered_map_change",
                        to="scenes.post",
                    ),
                ),
                (
                    "after",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="maps.version"
                    ),
                ),
                (
                    "before",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="maps.version",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="map",
            constraint=models.UniqueConstraint(
                condition=models.Q(("removed", False)), fields=("scene",), name="one_map_a_scene"
            ),
        ),
    ]
