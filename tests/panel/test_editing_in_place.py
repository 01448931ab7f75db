"""The party's numbers are changed in their table, and never over a newer value unawares."""

import pytest

from tests.play.pages import errors_on, form_on
from tests.play.table import GM


def row(table, route):
    return form_on(table.get(GM, "panel"), table.url(route, table.keys["Greta"]))


def test_a_pool_is_changed_and_points_spent_meanwhile_stay_spent(table):
    old_tab = row(table, "adjust_character")
    table.set_pools("Greta", fighting=1)
    table.do(GM, "adjust_character", table.keys["Greta"], **old_tab | {"points_health": 2})
    assert [table.sheet("Greta").points(one) for one in ("health", "fighting")] == [2, 1]
    assert "Changed by the GM" in table.read("Greta", "character", table.keys["Greta"])


@pytest.mark.parametrize(
    ("route", "box", "read"),
    [
        ("adjust_character", "points_health", lambda table: table.sheet("Greta").points("health")),
        ("adjust_sombra", "loaded", lambda table: table.loaded("Greta")),
    ],
)
def test_a_stale_tab_is_told_the_newer_value_and_can_then_insist(gunfight, route, box, read):
    key = gunfight.keys["Greta"]
    first, second = row(gunfight, route), row(gunfight, route)
    gunfight.do(GM, route, key, **first | {box: 1})
    refused = gunfight.rebuffed(GM, route, key, **second | {box: 2})
    assert ("is now “1”" in errors_on(refused), read(gunfight)) == (True, 1)
    gunfight.do(GM, route, key, **second | {box: 2, f"seen_{box}": 1})
    assert read(gunfight) == 2


def test_a_bad_number_comes_back_on_the_whole_form(table):
    typed = row(table, "adjust_character") | {"points_health": "-3"}
    shown = form_on(table.rebuffed(GM, "adjust_character", table.keys["Greta"], **typed))
    assert shown["points_health"] == "-3"
    assert (
        shown["rating_health"]
        == shown["seen_rating_health"]
        == str(table.sheet("Greta").pool("health").rating)
    )
