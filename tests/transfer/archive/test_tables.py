import re
from pathlib import Path

import pytest
from django.apps import apps
from django.db import models

from rolnegro.transfer.archive.tables import all_tables, left_out


def test_every_model_is_exported_or_left_out_for_a_reason():
    listed = [*(table.model._meta.label for table in all_tables()), *left_out()]
    assert sorted(listed) == sorted(one._meta.label for one in apps.get_models(include_auto_created=True))
    assert all(left_out().values())


@pytest.mark.parametrize("table", all_tables(), ids=lambda table: table.name)
def test_every_field_is_exported_or_left_out_for_a_reason(table):
    fields = [field for field in table.model._meta.concrete_fields if not field.auto_created]
    assert sorted([*table.fields, *table.left_out]) == sorted(field.name for field in fields)
    assert all(table.left_out.values())
    unchecked = {field.name for field in fields if isinstance(field, models.JSONField)} - {*table.stored}
    assert unchecked <= {*table.left_out}
    so_far = {one.model for one in all_tables()[: all_tables().index(table) + 1]}
    assert {field.related_model for field in table.fields.values() if field.is_relation} <= so_far


def test_the_manual_names_every_table():
    manual = (Path(__file__).parents[3] / "docs/reference/archive.md").read_text()
    assert {table.name for table in all_tables()} <= set(re.findall(r"`(\w+)`", manual))
