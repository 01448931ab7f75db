from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenes", "0013_unpublished"),
    ]

    operations = [
        migrations.AddField(
            model_name="scene",
            name="has_map",
            field=models.BooleanField(default=False),
        ),
    ]
