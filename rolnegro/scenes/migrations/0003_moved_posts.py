from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenes", "0002_search"),
    ]

    operations = [
        migrations.AddField(
            model_name="post",
            name="moved",
            field=models.BooleanField(default=False),
        ),
    ]
