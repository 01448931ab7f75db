import pytest
from django.urls import reverse

from rolnegro.systems.free.rules.sheets import NumberSet, Sheet, TextSet
from rolnegro.systems.free.rules.templates import Field, Kind, Section, Template
from rolnegro.systems.free.sheets.kind import FREE_SHEET
from rolnegro.systems.free.system import SETTINGS
from tests.play.table import GM
from tests.replays import replayed
from tests.systems.free.table import FreeTable


def test_it_is_offered_unticked_on_founding(db):
    form = replayed(FreeTable).client(GM).get(reverse("new_campaign")).context["form"]
    assert "free" in dict(form.fields["rule_systems"].choices)
    assert form["rule_systems"].value() == ["group_fights", "sombra"]


def test_a_sheet_gives_its_numbers_by_name(db):
    table = replayed(FreeTable)
    expected = {"Destreza": 40, "Vigor": 10, "Buscar": 25, "Iniciativa": 45, "Vida": 12, "Conmoción": 0}
    assert table.numbers("Lourdes") == expected
    assert "Buscar: 60" in table.read("Greta", "character", table.keys["Greta"])


CHANGE = {"key": "k", "name": "Vida", "undoes": 0}
FIELD = {"key": "k", "name": "Vida", "kind": "counter", "formula": "9", "start": "", "roll": None}


@pytest.mark.parametrize(
    ("stored_as", "value", "data"),
    [
        (
            SETTINGS.format,
            Template((Section("s", "Todo", (Field("k", "Vida", Kind.COUNTER, "9"),)),)),
            {"sections": [{"key": "s", "name": "Todo", "fields": [FIELD]}], "removed": []},
        ),
        (FREE_SHEET.sheet_format, Sheet({"k": 3}, {"t": "7"}), {"numbers": {"k": 3}, "texts": {"t": "7"}}),
        (FREE_SHEET.draft_format, {"k": 3, "t": "7"}, {"k": 3, "t": "7"}),
        (
            FREE_SHEET.effect_format,
            NumberSet("k", "Vida", 9, 3),
            {"code": "free_number_set", "before": 9, "after": 3, "is_tick": False, **CHANGE},
        ),
        (
            FREE_SHEET.effect_format,
            TextSet("k", "Vida", "", "7"),
            {"code": "free_text_set", "before": "", "after": "7", **CHANGE},
        ),
    ],
)
def test_what_is_stored_still_loads(stored_as, value, data):
    assert stored_as.load({"format": 1, "data": data}) == value
