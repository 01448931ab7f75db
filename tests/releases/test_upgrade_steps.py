"""What each release stored still loads, and plays on, once its formats have changed shape.

Every format is given two more steps, which end in today's shape. The rows are rewritten into the shape that those
steps start from, so a reader that does not go through them finds none of the keys that it knows.
"""

import gc
import json
from collections import defaultdict
from copy import deepcopy
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.db.models import JSONField
from django.test import Client

from rolnegro.common.json_changes import changes_between
from rolnegro.common.stored_json import QUERIED, Format
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.encounters.stored_states import StoredState
from rolnegro.transfer.archive import first_version
from rolnegro.transfer.archive.tables import CAMPAIGN, all_tables, tables_by_model
from tests.backups.sites import command
from tests.factories import UserFactory
from tests.releases import facts
from tests.releases.release import RELEASES
from tests.releases.test_releases import check_playable, check_whole, opened, release  # noqa: F401


def rekeyed(data, rename):
    if isinstance(data, dict):
        return {rename(key): rekeyed(value, rename) for key, value in data.items()}
    return [rekeyed(one, rename) for one in data] if isinstance(data, list) else data


def in_an_older_shape(stored):
    data = stored["data"]
    queried = {key: data[key] for key in QUERIED if key in data} if isinstance(data, dict) else {}
    return stored | {"data": queried | {"boxed": rekeyed(data, lambda key: f"old_{key}")}}


STEPS = (lambda data: data["boxed"], lambda data: rekeyed(data, lambda key: key.removeprefix("old_")))


def give_every_format_the_steps(monkeypatch):
    """They come first, so that version 1 takes them before any real ones."""
    gc.unfreeze()  # The collector does not list what conftest.py has frozen.
    for one in [one for one in gc.get_objects() if issubclass(type(one), Format)]:
        monkeypatch.setattr(one, "_upgrades", (*STEPS, *one._upgrades))
    gc.freeze()


def aged(stored):
    """What a release stored in a later version is two steps further on, and keeps its shape."""
    return (
        in_an_older_shape(stored)
        if stored["format"] == 1
        else stored | {"format": stored["format"] + len(STEPS)}
    )


def is_stored(value):
    return isinstance(value, dict) and value.keys() == {"format", "data"}


def stored_in(value):
    """A campaign's settings hold one stored value for each rule system."""
    if is_stored(value):
        return [value]
    return list(filter(is_stored, value.values())) if isinstance(value, dict) else []


def all_aged(value):
    if is_stored(value):
        return aged(value)
    return {key: all_aged(one) for key, one in value.items()} if isinstance(value, dict) else value


def age_changes(entries):
    """Makes the changes in a log's entries those between its states once they are aged."""
    logs = defaultdict(StoredState)
    for entry in entries:
        log = logs[entry["encounter"]]
        before = all_aged(deepcopy(log.stored))
        log.read(*deepcopy((entry["state"], entry.get("changes"))))
        if entry.get("changes"):
            entry["changes"] = changes_between(before, aged(deepcopy(log.stored)))
    return entries


def stored_values():
    """Each value of a format in the database, with its row and its field's name."""
    return [
        (row, field.name, value)
        for model in apps.get_models()
        for field in model._meta.fields
        if isinstance(field, JSONField)
        for row in model._base_manager.order_by("pk")
        if stored_in(value := getattr(row, field.name))
    ]


def loaded(values):
    """What each loads to. The archive's register knows which format each column holds."""
    results, load = [], Format.load
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Format, "load", lambda *arguments: results.append(load(*arguments)) or results[-1])
        for row, name, value in values:
            tables_by_model()[type(row)].stored[name](value, row)
    assert len(results) == sum(len(stored_in(value)) for _row, _name, value in values) > 0
    return results


@pytest.mark.database
@pytest.mark.parametrize("release", RELEASES[-1:], ids=str, indirect=True)  # It has every format.
@pytest.mark.parametrize("opened", ["restored"], indirect=True)
def test_every_stored_value_loads_to_the_same_through_the_steps_and_play_goes_on(opened, monkeypatch):  # noqa: F811
    values = stored_values()
    today = loaded(values)
    for entry in age_changes(
        CombatLogEntry.unfiltered.order_by("pk").values("pk", "encounter", "state", "changes")
    ):
        if entry["changes"]:
            CombatLogEntry.unfiltered.filter(pk=entry["pk"]).update(changes=entry["changes"])
    for row, name, value in values:
        type(row)._base_manager.filter(pk=row.pk).update(**{name: all_aged(value)})
    with pytest.raises(Exception, match=r"structuring|marks|fate"):
        loaded(stored_values())

    give_every_format_the_steps(monkeypatch)
    assert loaded(stored_values()) == today
    clients = {role: Client() for role in opened["roles"]}
    for role, client in clients.items():
        client.cookies.load(opened["roles"][role]["cookies"])
    check_whole(opened, clients)
    check_playable(opened, clients)


@pytest.mark.django_db
def test_an_archive_is_checked_and_loaded_through_the_steps(release, tmp_path, monkeypatch):  # noqa: F811
    tables, count = {table.path for table in all_tables()}, 0
    with ZipFile(release.archive) as source, ZipFile(tmp_path / "older.zip", "w") as older:
        for name in source.namelist():
            content = source.read(name)
            if name in tables:
                rows = list(map(json.loads, content.splitlines()))
                count += sum(is_stored(one) for row in rows for one in row.values())
                if name == tables_by_model()[CombatLogEntry].path:
                    age_changes(rows)
                rows = list(map(all_aged, rows))
                content = "".join(f"{json.dumps(row)}\n" for row in rows)
            older.writestr(name, content)

    def gathered_and_aged(line):
        """The settings of group fights take their format only as they are gathered from the old line."""
        fields = first_version.settings_of(line)
        fields["stored_settings"]["group_fights"] = aged(fields["stored_settings"]["group_fights"])
        return fields

    monkeypatch.setitem(vars(CAMPAIGN), "upgrade", gathered_and_aged)
    give_every_format_the_steps(monkeypatch)
    command("import", tmp_path / "older.zip", "--gm", UserFactory().username)
    assert len(loaded(stored_values())) >= count > 0
    assert facts.play(release.facts["campaign"]) == release.facts["play"]
    assert facts.history(release.facts["campaign"]) == release.facts["history"]
