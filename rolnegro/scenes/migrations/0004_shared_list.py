from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenes", "0003_moved_posts"),
    ]

    operations = [
        migrations.AddField(
            model_name="scene",
            name="in_shared_list",
            field=models.BooleanField(default=False),
        ),
    ]
