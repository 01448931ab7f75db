import html
import re

from django.apps.registry import Apps
from django.db import migrations


def to_markup(apps: Apps, schema_editor: object) -> None:
    for character in apps.get_model("characters", "Character").objects.exclude(description=""):
        paragraphs = re.split(r"\n{2,}", html.escape(character.description.strip(), quote=False))
        character.description = "".join("<p>" + one.replace("\n", "<br>") + "</p>" for one in paragraphs)
        character.save(update_fields=["description"])


class Migration(migrations.Migration):
    dependencies = [("characters", "0006_tabs_and_portraits")]
    operations = [migrations.RunPython(to_markup)]
