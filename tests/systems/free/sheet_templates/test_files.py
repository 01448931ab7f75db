import json

import pytest
from django.utils.translation import override

from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.systems.free.rules.building import keyed_for, replaced_by
from rolnegro.systems.free.rules.checks import checked
from rolnegro.systems.free.rules.templates import Template
from rolnegro.systems.free.sheet_templates import files
from rolnegro.systems.free.sheet_templates.shipped import SHIPPED
from tests.systems.free.table import PERCENTILE

BAND = {"key": "b1", "name": "Mal", "succeeds": "false"}


def file_of(*fields):
    return json.dumps({"rolnegro_sheet": 1, "sections": [{"name": "Todo", "fields": fields}]}).encode()


def loaded(data, into=PERCENTILE):
    return replaced_by(into, keyed_for(into, files.read(data), new_key))


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("code", SHIPPED)
def test_a_shipped_template_is_sound_and_comes_back_from_its_file(code, language):
    with override(language):
        template = checked(SHIPPED[code].make())
    back = loaded(files.written(template).encode(), Template())
    assert [(one.name, one.fields) for one in back.sections] == [
        (one.name, one.fields) for one in template.sections
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_an_editor_saved_again_reads_the_same(encoding):
    data = files.written(PERCENTILE).replace("\n", "\r\n").encode(encoding)
    assert loaded(data).fields == PERCENTILE.fields


def test_a_field_is_known_by_its_key_or_else_by_its_name():
    fields = [
        {"name": "Buscar"},
        {"key": "search", "name": "Husmear"},
        {"key": "other", "name": "vigor\xa0", "start": 3},
    ]
    new, renamed, namesake, copy = loaded(file_of(*fields, {"key": "search", "name": "Copia"})).fields
    assert (renamed.key, namesake.key, namesake.start) == ("search", "vigour", "3")
    assert not PERCENTILE.field(new.key)
    assert not PERCENTILE.field(copy.key)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b'{\n"sections": [,]}', "line 2, column 14"),
        (b"[]", "not a sheet"),
        (b"[" * 100_000, "not a sheet"),
        (b" " * 600_000, "at most 500 KB"),
        (b'{"rolnegro_sheet": 2, "sections": []}', "newer release"),
        (file_of({"name": "A"}, {"name": "B", "kind": "dial"}), "sections[0].fields[1].kind"),
        (file_of({"name": "A", "fromula": "1"}), "sections[0].fields[0].fromula"),
        (file_of({"name": None}), "sections[0].fields[0].name"),
        (b'{"rolnegro_sheet": null, "sections": []}', "not a sheet"),
        (file_of({"name": "A", "roll": {"notation": "d6", "bands": [BAND]}}), "bands[0].succeeds"),
        (file_of({}), "sections[0].fields[0].name"),
        (file_of("A"), "sections[0].fields[0]"),
    ],
    ids=range(12),
)
def test_a_file_that_is_no_sheet_is_refused_with_the_cause(data, said):
    with pytest.raises(Refused) as caught:
        files.read(data)
    assert said in caught.value.message
