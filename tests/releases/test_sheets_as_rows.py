"""Release 0.1.0 kept a character's two sheets and two drafts in columns, which are now rows."""

import json
from contextlib import nullcontext
from zipfile import ZipFile

import pytest
from django.core.management.base import CommandError
from django.db import connection

from rolnegro.characters.models import Character, StoredSheet
from rolnegro.hosting.startup import prepare_database
from tests.backups.sites import Sites, command
from tests.factories import UserFactory
from tests.races.conftest import empty_postgres
from tests.releases import in_place
from tests.releases.release import RELEASES

RELEASE = next(one for one in RELEASES if str(one) == "0.1.0")
PATH = "tables/characters.jsonl"
COLUMNS = {
    "group_fights": ("stored_sheet", "stored_draft"),
    "sombra": ("stored_sombra_sheet", "stored_sombra_draft"),
}


@pytest.fixture
def characters():
    """As the release's archive has them, but that two have died, one in each system, and that one has drafts."""
    with ZipFile(RELEASE.archive) as archive:
        lines = list(map(json.loads, archive.read(PATH).splitlines()))
    lines[0]["stored_sheet"]["data"]["fate"] = "dead"
    lines[1]["stored_sombra_sheet"]["data"]["marks"] = ["dead"]
    lines[2]["stored_draft"]["data"], lines[2]["stored_sombra_draft"]["data"] = {"health": 3}, {"will": 5}
    return lines


def check_rows(characters):
    rows = StoredSheet.unfiltered.values_list("character__key", "system", "stored", "stored_draft")
    assert {(key, system): (sheet, draft) for key, system, sheet, draft in rows} == {
        (one["key"], system): (one[sheet], one[draft])
        for one in characters
        for system, (sheet, draft) in COLUMNS.items()
    }
    dead = Character.objects.filter(is_dead=True).values_list("key", flat=True)
    assert set(dead) == {one["key"] for one in characters[:2]}


def import_with(characters, folder):
    with ZipFile(RELEASE.archive) as source, ZipFile(folder / "campaign.zip", "w") as changed:
        for name in source.namelist():
            lines = "".join(f"{json.dumps(one)}\n" for one in characters)
            changed.writestr(name, lines if name == PATH else source.read(name))
    command("import", folder / "campaign.zip", "--gm", UserFactory().username)


@pytest.mark.database
def test_the_migration_keeps_every_sheet_and_draft_and_knows_the_dead(
    characters, tmp_path, settings, django_db_blocker
):
    database = empty_postgres() if connection.vendor == "postgresql" else nullcontext("")
    with django_db_blocker.unblock(), database as url, Sites(tmp_path, settings).at("site", url) as folder:
        in_place.install(RELEASE, folder)
        with connection.cursor() as cursor:
            for one in characters[:3]:
                for column in (name for names in COLUMNS.values() for name in names):
                    statement = f'UPDATE characters_character SET {column} = %s WHERE "key" = %s'
                    cursor.execute(statement, [json.dumps(one[column]), one["key"]])
        prepare_database()
        check_rows(characters)


@pytest.mark.django_db
def test_so_does_importing_its_archive(characters, tmp_path):
    import_with(characters, tmp_path)
    check_rows(characters)


@pytest.mark.django_db
def test_a_damaged_sheet_is_reported_in_the_file_that_holds_it(characters, tmp_path):
    characters[1]["stored_sheet"]["data"]["fate"] = "asleep"
    with pytest.raises(CommandError, match=r"tables/characters\.jsonl:2 "):
        import_with(characters, tmp_path)
