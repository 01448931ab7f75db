import pytest

from sombra.rules import House
from sombra.sheets import Sheet
from tests.advancement.advancing import approve, ask, award, choosing, points, press
from tests.play.pages import form_on
from tests.play.table import GM
from tests.replays import replayed
from tests.systems.sombra.table import SCORES, SombraTable


@pytest.fixture
def table(db):
    table = replayed(SombraTable)
    table.configure(rule_systems=["sombra"])
    return table


def test_skills_attributes_and_qualities_cost_their_house_values(table):
    assert form_on(table.get(GM, "advancement"))["points"] == "2"
    table.house_rules(house=House(untrained_level=2, quality_cost=5))
    award(table, 12)
    key = ask(table, {"Sneak": 2, "Jump": 1, "Logic": 1, "Ambidextrous": "on"})
    approve(table, key)
    assert table.sombra("Greta").scores == SCORES | {"sneak": 11, "jump": 3, "logic": 7, "ambidextrous": 1}
    assert points(table) == 1
    press(table, "undo_advancement", key)
    assert (table.sombra("Greta").scores, points(table)) == (SCORES, 12)


def test_an_attribute_stops_at_ten_and_a_new_cost_stops_a_request(table):
    table.outfit("Greta", Sheet(SCORES | {"logic": 9}))
    award(table, 9)
    table.rebuffed("Greta", "spend_advancement", table.keys["Greta"], **choosing(table, {"Logic": 2}))
    key = ask(table, {"Logic": 1})
    table.house_rules(house=House(attribute_cost=4))
    assert "The cost of “Logic” has changed since, and is now 4" in approve(table, key)


def test_an_undo_never_leaves_somebody_dying(table):
    award(table, 3)
    approve(table, key := ask(table, {"Resistance": 1}))
    table.hurt("Greta", 16)
    assert "would leave Greta dying" in press(table, "undo_advancement", key)
    assert (table.sombra("Greta").scores["resistance"], points(table)) == (6, 0)
