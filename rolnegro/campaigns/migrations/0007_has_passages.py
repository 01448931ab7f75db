from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0006_has_languages"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="has_passages",
            field=models.BooleanField(default=False),
        ),
    ]
