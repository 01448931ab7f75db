import django.db.models.deletion
import django.db.models.manager
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("encounters", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelManagers(
            name="combatlogentry",
            managers=[
                ("unfiltered", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AlterModelManagers(
            name="difficultymodifier",
            managers=[
                ("unfiltered", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AlterField(
            model_name="combatlogentry",
            name="encounter",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="unfiltered_entries",
                to="encounters.encounter",
            ),
        ),
        migrations.AlterField(
            model_name="difficultymodifier",
            name="encounter",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="unfiltered_modifiers",
                to="encounters.encounter",
            ),
        ),
    ]
