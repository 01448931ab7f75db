from django.apps.registry import Apps
from django.db import migrations, models


def mark_moved(apps: Apps, _editor: object) -> None:
    """Release 0.1.0 did not mark a post that it moved, but left the move as its last change."""
    posts = apps.get_model("scenes", "Post")._default_manager
    moves = apps.get_model("campaigns", "Action").objects.filter(
        verb="post.move", campaign=models.OuterRef("scene__campaign"), sequence=models.OuterRef("changed")
    )
    posts.filter(pk__in=posts.filter(models.Exists(moves)).values("pk")).update(moved=True)


class Migration(migrations.Migration):
    dependencies = [("scenes", "0008_index_of_dates")]

    operations = [migrations.RunPython(mark_moved, migrations.RunPython.noop)]
