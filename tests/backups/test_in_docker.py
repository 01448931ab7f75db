"""The image's own instructions, followed outside a container."""

import re

from tests.backups.sites import command
from tests.hosting.server import ROOT


def test_a_backup_with_no_file_named_lands_in_the_volume(sites, monkeypatch):
    image = (ROOT / "Dockerfile").read_text().rpartition("\nFROM ")[2]
    instructions = {"WORKDIR": "/"} | dict(re.findall(r"^([A-Z]+) (.*)", image, re.MULTILINE))
    assert f"ROLNEGRO_DATA={instructions['VOLUME']}" in instructions["ENV"].split()
    with sites.at(instructions["VOLUME"].lstrip("/"), migrated=True) as volume:
        monkeypatch.chdir(sites.root / instructions["WORKDIR"].lstrip("/"))
        said = command("backup")
    (made,) = volume.glob("rolnegro-*.zip")
    assert str(made) in said
