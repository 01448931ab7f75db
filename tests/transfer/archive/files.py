"""Archives as bytes, and as content that a test can compare or spoil."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.storage import default_storage

from rolnegro.transfer.archive.exporting import export
from rolnegro.transfer.archive.importing import import_campaign
from rolnegro.transfer.archive.tables import all_tables
from tests.factories import UserFactory


def quietly(_done, _total):
    pass


def exported(campaign, progress=quietly, **more):
    out = BytesIO()
    export(campaign, out, progress, **more)
    return out.getvalue()


def imported(archive, user=None, progress=quietly, **more):
    return import_campaign(BytesIO(archive), user or UserFactory(), progress, **more)


def unpacked(archive):
    """The manifest, each table by its name, and the images by their paths."""
    with ZipFile(BytesIO(archive)) as file:
        content = {name: file.read(name) for name in file.namelist()}
    for table in all_tables():
        content[table.name] = [json.loads(line) for line in content.pop(table.path).splitlines()]
    content["manifest"] = json.loads(content.pop("manifest.json"))
    return content


def packed(content):
    content, out = dict(content), BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as file:
        file.writestr("manifest.json", json.dumps(content.pop("manifest")))
        for table in all_tables():
            file.writestr(table.path, "".join(f"{json.dumps(row)}\n" for row in content.pop(table.name)))
        for name, data in content.items():
            file.writestr(name, data)
    return out.getvalue()


def everything():
    """What the server holds of games."""
    images = default_storage.listdir("images")[1] if default_storage.exists("images") else []
    return [table.model._default_manager.count() for table in all_tables()], sorted(images)
