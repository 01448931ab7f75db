from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scenes", "0014_has_map")]

    operations = [
        migrations.AddIndex(
            model_name="post",
            index=models.Index(fields=["author", "scene"], name="scenes_post_author__469b41_idx"),
        ),
    ]
