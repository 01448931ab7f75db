"""Each rule system draws its own sheet in a character's row, on the panel and when catching up."""

import re

import pytest

from tests.play.table import GM
from tests.replays import replayed
from tests.systems.sombra.table import THUG, SombraTable


@pytest.fixture
def table(db):
    return replayed(SombraTable)


def box(table, name):
    page = table.get(GM, "panel").text
    return re.search(rf'<tr id="sheet-{table.keys[name]}".*?</tr>', page, re.DOTALL)[0]


def links(html):
    return re.findall(r"<a [^>]*>([^<]*)</a>", html)


def test_a_character_with_two_sheets_has_both_in_one_row(table):
    card = box(table, "Greta")
    assert card.index("Empty-handed") < card.index("Pushes")
    assert links(card) == ["Greta", "Change", "Change"]


def test_time_can_be_made_to_pass_only_while_somebody_bleeds(table):
    def tools():
        return [one for one in links(table.get(GM, "panel").text) if one in ("Let time pass", "Make a gang")]

    assert tools() == ["Make a gang"]
    table.hurt(THUG, 10)
    assert tools() == ["Let time pass", "Make a gang"]
    assert "Bleeding" in box(table, THUG)


def test_catching_up_shows_the_pools_and_then_the_wounds_as_the_character_believes_them(table):
    table.hurt("Greta", 9, hidden=4)
    for who in ("Greta", GM):
        page = table.get(who, "catch_up", table.keys["Greta"])
        assert [sheet for _template, sheet in page.context["sheets_now"]] == [
            table.sheet("Greta"),
            table.sombra("Greta").as_believed(),
        ]
