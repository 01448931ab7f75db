import django.db.models.deletion
import django.db.models.manager
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0002_audience_member"),
    ]

    operations = [
        migrations.AlterModelManagers(
            name="ledgerline",
            managers=[
                ("unfiltered", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AlterField(
            model_name="ledgerline",
            name="character",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="unfiltered_ledger",
                to="characters.character",
            ),
        ),
    ]
