"""The Combat Log of a crowded fight, on the narrowest screen."""

from itertools import pairwise

import pytest

from tests.play.table import Table

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

TEN = (
    "Marie Jane",
    "Lourdes",
    "Jean Pol",
    "Greta",
    "Fabian",
    "Héctor",
    "Inmaculada",
    "Reme",
    "Tristán",
    "Olga",
)


def test_each_of_ten_fighters_has_a_line_with_their_own_numbers(person):
    table = Table(TEN)
    table.start()
    table.close_phase()
    table.close_phase(dice=[6, 1] * 5)
    greta = person(table.client("Greta"), language="es", screen={"width": 320, "height": 640})
    greta.visit(table.url("combat_log", table.fight))

    def boxes(selector):
        return [one.bounding_box() for one in greta.page.locator(f".margins {selector}").all()]

    names, totals = boxes("thead th"), boxes("tbody tr:last-child td")
    assert len(names) == 10
    assert [one["y"] for one in names] == [one["y"] for one in totals]
    assert all(above["y"] + above["height"] <= below["y"] for above, below in pairwise(names))
    assert len({one["height"] for one in names}) == 1
    greta.check()
