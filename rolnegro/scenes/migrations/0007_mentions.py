from dataclasses import asdict

from django.apps.registry import Apps
from django.db import migrations, models

from rolnegro.common.richtext.mentions import mentions_in


def find_mentions(apps: Apps, _editor: object) -> None:
    """Earlier posts were read against the table's present names whenever they were shown."""
    posts = apps.get_model("scenes", "Post")._default_manager
    with_an_at = posts.filter(models.Q(body__contains="@") | models.Q(notes__contains="@"))
    for campaign in apps.get_model("campaigns", "Campaign").objects.all():
        seats, characters = campaign.memberships.filter(active=True), campaign.characters.filter(listed=True)
        names = [*seats.values_list("name", "key"), *characters.values_list("name", "key")]
        for pk, body, notes in with_an_at.filter(scene__campaign=campaign).values_list("pk", "body", "notes"):
            if found := mentions_in(body + notes, names):
                posts.filter(pk=pk).update(stored_mentions={"format": 1, "data": list(map(asdict, found))})


class Migration(migrations.Migration):
    dependencies = [
        ("scenes", "0006_offstage"),
    ]

    operations = [
        migrations.AddField(
            model_name="post",
            name="stored_mentions",
            field=models.JSONField(null=True),
        ),
        migrations.RunPython(find_mentions, migrations.RunPython.noop),
    ]
