"""A GM with many characters in a fight gets what they can use now, and links to the rest."""

import re

import pytest

from rolnegro.encounters.controls import MOST_CHARACTERS_WITH_FORMS
from rolnegro.panel.summaries import LARGE_TABLE
from tests.factories import make_character
from tests.play.table import GM, Table
from tests.systems.sombra.gunfights.table import GunfightTable


def with_allies(count):
    table, names = Table(), [f"Aliado {number}" for number in range(count)]
    table.keys |= {name: make_character(table.members[GM], None, name).key for name in names}
    table.start()
    return table, names


def with_a_form(table, names, page):
    return [name for name in names if f'id="answer-{table.prompt(name, "spend")}"' in page]


def test_a_few_have_a_form_each(db):
    table, names = with_allies(MOST_CHARACTERS_WITH_FORMS)
    page = table.get(GM, "scene", table.scene).text
    assert with_a_form(table, names, page) == names
    assert "other-turns" not in page


@pytest.mark.parametrize(("route", "of"), [("scene", "scene"), ("direct_encounter", "fight")])
def test_a_crowd_answers_one_by_one_and_any_answer_can_be_changed(db, route, of):
    table, names = with_allies(MOST_CHARACTERS_WITH_FORMS + 1)
    for name in names[:2]:
        page = table.get(GM, route, getattr(table, of)).text
        assert with_a_form(table, names, page) == [name]
        links = page.partition("other-turns")[2].partition("</details>")[0]
        assert [one for one in names if table.url("prompt", table.prompt(one, "spend")) not in links] == [
            name
        ]
        table.answer(name, "spend", by=GM, spend=0)


def test_a_crowds_sheets_are_a_link_away_from_an_open_encounter(db):
    table = GunfightTable()
    for number in range(1, LARGE_TABLE + 2):
        table.recruit(f"Guardia {number}")
    table.start()
    directing = table.get(GM, "direct_encounter", table.fight).text
    (row,) = re.findall(f'href="{table.url("panel")}#(sheet-.+?)"', directing)
    assert f'id="{row}"' not in directing
    assert f'id="{row}"' in table.get(GM, "panel").text
