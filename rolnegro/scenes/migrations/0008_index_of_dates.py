"""Of indexes that tie, SQLite takes the one made last, and a search needs it to take the index of dates."""

from django.db import migrations, models

NAME = "scenes_post_scene_i_d2e618_idx"


class Migration(migrations.Migration):
    dependencies = [("scenes", "0007_mentions")]

    operations = [
        migrations.RemoveIndex(model_name="post", name=NAME),
        migrations.AddIndex(model_name="post", index=models.Index(fields=["scene", "posted_at"], name=NAME)),
    ]
