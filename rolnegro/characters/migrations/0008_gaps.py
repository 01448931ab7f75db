import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("characters", "0007_descriptions_as_markup")]

    operations = [
        migrations.AddField("character", "missed_since", models.DateTimeField(null=True)),
        migrations.AddField("character", "missed_until", models.DateTimeField(null=True)),
        migrations.AddField(
            "character", "caught_up_at", models.DateTimeField(default=django.utils.timezone.now)
        ),
    ]
