"""The GM's page for a field's roll."""

import pytest

from rolnegro.systems.free.rolls import usual
from tests.play.pages import errors_on, form_on
from tests.play.table import GM
from tests.replays import replayed
from tests.systems.free.rolls.table import RollingTable


@pytest.fixture
def table(db):
    return replayed(RollingTable)


def form(table, key, **query):
    return form_on(table.get(GM, "sheet_field_roll", key, **query))


def test_a_usual_roll_goes_to_several_fields_and_an_empty_one_takes_it_away(table):
    table.do(
        GM, "sheet_field_roll", "dexterity", **form(table, "dexterity", like="move"), others=["initiative"]
    )
    assert table.template.field("dexterity").roll == table.template.field("initiative").roll == usual.move()
    table.do(GM, "sheet_field_roll", "dexterity", **form(table, "dexterity") | {"notation": ""})
    assert table.template.field("dexterity").roll is None


def test_a_fault_is_shown_at_its_row_and_nothing_typed_is_lost(table):
    sent = form(table, "search") | {"band1_name": "", "band1_against": "", "band3_against": "Maña"}
    refused = table.rebuffed(GM, "sheet_field_roll", "search", **sent)
    assert "“Maña” is not one of the sheet’s numbers." in str(errors_on(refused))
    assert list(refused.context["form"].errors) == ["band3_against"]
    assert form_on(refused)["band3_against"] == "Maña"


def test_a_band_keeps_its_key_when_it_is_renamed_or_others_come_and_go(table):
    changes = {"band1_name": "", "band1_against": "", "band5_against": "100", "band6_name": "Nunca"}
    table.do(GM, "sheet_field_roll", "search", **form(table, "search") | changes)
    table.do(GM, "sheet_field_roll", "search", **form(table, "search") | {"band1_name": "Bordado"})
    bands = {band.name: band.key for band in table.template.field("search").roll.bands}
    assert bands == {"Bordado": "b2", "Success": "b3", "Failure": "b4", "Disaster": "b5", "Nunca": "b6"}


@pytest.mark.parametrize(
    ("changes", "keys"),
    [
        (
            {"band6_name": "Uno", "band6_against": "1", "band6_succeeds": "on", "band6_position": "1"},
            "612345",
        ),
        ({"band1_comparison": "=", "band2_comparison": "=", "band1_position": "2"}, "21345"),
    ],
)
def test_a_result_takes_another_position_with_its_key(table, changes, keys):
    table.do(GM, "sheet_field_roll", "search", **form(table, "search") | changes)
    assert "".join(band.key[1] for band in table.template.field("search").roll.bands) == keys


@pytest.mark.parametrize(
    ("page", "first", "second"),
    [
        ("sheet_field_roll", {"notation": "2d50"}, {"band1_name": "Bordado"}),
        ("sheet_field", {"name": "Mirar"}, {"start": "30"}),
    ],
)
def test_an_older_tab_asks_before_it_replaces_a_change(table, page, first, second):
    one, other = (form_on(table.get(GM, page, "search")) for _tab in range(2))
    table.do(GM, page, "search", **one | first)
    changed = table.template
    refused = table.rebuffed(GM, page, "search", **other | second)
    assert "changed after you opened" in str(errors_on(refused))
    assert table.template == changed
    table.do(GM, page, "search", **form_on(refused))
    assert table.template != changed
