"""The pages of a fight take the same few queries however many fights came before it."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rolnegro.encounters import history
from tests.play.table import GM, Table

pytestmark = pytest.mark.django_db


def play_to_a_turn(table):
    """A proposal, a roll, an undo and the roll again."""
    table.start()
    table.post("Greta", "Cuidado.")
    table.propose("Greta", "Niebla", "1")
    table.close_phase()
    table.roll("Greta", 1)
    table.undo()
    table.roll("Greta")


def end(table):
    table.do(GM, "end_encounter", table.fight, costs="refund")


def counts(table):
    pages = {
        "a player's log": ("Greta", "combat_log", table.fight),
        "the GM's log": (GM, "combat_log", table.fight),
        "the panel": (GM, "panel"),
        "a player's list": ("Greta", "encounters"),
        "the GM's list": (GM, "encounters"),
    }
    for who in ("Greta", GM):
        table.get(who, "members")  # Showing a notice that was waiting saves the session.
    found = {}
    for name, page in pages.items():
        with CaptureQueriesContext(connection) as captured:
            assert table.get(*page).status_code == 200
        found[name] = len(captured)
    return found


def test_past_fights_cost_no_page_a_query():
    table = Table()
    play_to_a_turn(table)
    first = counts(table)
    for _ in range(2):
        end(table)
        play_to_a_turn(table)
    assert counts(table) == first
    assert first == {
        "a player's log": 17,
        "the GM's log": 12,
        "the panel": 9,
        "a player's list": 9,
        "the GM's list": 7,
    }


@pytest.mark.sqlite
def test_the_steps_that_stand_are_looked_for_in_their_own_fight_alone():
    table = Table()
    table.start()
    plan = history.entries_in_force(table.sight.encounter).explain()
    assert set(re.findall(r"\((\w+)=\?", plan)) == {"encounter_id", "rowid"}
    assert "SCAN" not in plan


def test_the_list_of_fights_comes_in_pages_from_the_newest(monkeypatch):
    monkeypatch.setattr("rolnegro.encounters.views.log.FIGHTS_TO_A_PAGE", 2)
    table, fights = Table(), []
    for _ in range(3):
        table.start()
        fights.append(table.fight)
        end(table)

    def listed(page):
        return re.findall(r'/fights/(\w+)/"', table.get("Greta", "encounters", page=page).text)

    assert [listed(1), listed(2), listed("nonsense")] == [fights[:0:-1], fights[:1], fights[:0:-1]]
    assert "Older fights" in table.read("Greta", "encounters")
