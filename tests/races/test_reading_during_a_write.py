"""Reading takes no lock, so the game can move on between two of a page's queries."""

from contextlib import contextmanager

import pytest
from django.db import connection

from tests.play.table import Table, text
from tests.systems.sombra.chases.table import ChaseTable

pytestmark = pytest.mark.django_db


@contextmanager
def before_the_state_is_read(write):
    """By then the request has read its prompts."""
    pending = [write]

    def interrupt(execute, sql, *args):
        if pending and '"encounters_combatlogentry"."state"' in sql:
            pending.pop()()
        return execute(sql, *args)

    with connection.execute_wrapper(interrupt):
        yield
    assert not pending


@pytest.fixture
def table():
    """Greta has rolled, and owes the Toll."""
    table = Table()
    table.start()
    table.spend(0, 0)
    table.roll("Greta", 5)
    return table


def test_a_scene_leaves_out_a_decision_that_has_just_lapsed(table):
    toll = table.prompt("Greta", "toll")
    with before_the_state_is_read(table.undo):
        page = table.get("Greta", "scene", table.scene)

    assert page.status_code == 200
    assert toll not in page.text


def test_a_scene_does_not_show_an_answer_that_has_just_been_undone():
    table = ChaseTable()
    table.start()
    table.declare("Lourdes")
    plan = table.prompt("Lourdes", "plan")
    with before_the_state_is_read(table.undo):
        page = table.get("Lourdes", "scene", table.scene)

    assert page.status_code == 200
    assert plan not in page.text
    assert plan in table.get("Lourdes", "scene", table.scene).text


def test_an_answer_to_a_decision_that_has_just_lapsed_keeps_its_words(table):
    toll = table.prompt("Greta", "toll")
    with before_the_state_is_read(table.undo):
        page = table.send("Greta", "prompt", toll, point_1="health", body="Aguanto el golpe.")

    assert page.status_code == 409
    assert "Aguanto el golpe." in text(page)
    assert table.sheet("Greta").points("health") == 4
