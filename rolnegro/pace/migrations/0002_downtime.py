import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def note_the_last_sign_of_life(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Release 0.1.0 noted no passes of its clock, so it is only known to have been up until its last action."""
    alias = editor.connection.alias
    actions = apps.get_model("campaigns", "Action").objects.using(alias)
    if last := actions.aggregate(last=models.Max("at"))["last"]:
        apps.get_model("waiting", "Heartbeat").objects.using(alias).create(pk=1, at=last, gaps=[0])


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0001_initial"),
        ("waiting", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
                ("gaps", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="Downtime",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("began", models.DateTimeField()),
                ("ended", models.DateTimeField()),
                ("given_until", models.BigIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
            ],
        ),
        migrations.RunPython(note_the_last_sign_of_life, migrations.RunPython.noop),
    ]
