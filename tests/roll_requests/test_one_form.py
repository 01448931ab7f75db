"""One form asks for any roll, and changing its kind loses nothing."""

import pytest

from rolnegro.scenes.models import Post, Prompt
from tests.play.pages import errors_on, form_on
from tests.play.table import GM
from tests.replays import replayed
from tests.systems.gumshoe.ability_tests.test_ability_tests import write_hazard
from tests.systems.sombra.table import SombraTable


@pytest.fixture
def table(db):
    return replayed(SombraTable)


def fresh(table, **query):
    return form_on(table.get(GM, "request_roll", table.scene, **query))


def switch(table, form, kind):
    """Sends the form as its main button would, which must ask for nothing."""
    return form_on(table.rebuffed(GM, "request_roll", table.scene, status=200, **form | {"kind": kind}))


def test_a_scene_has_one_link_for_every_kind_and_none_with_no_rules(table):
    assert table.read(GM).count("Request a roll") == 1
    assert "D6 test Hazard Sistema Sombra" in table.read(GM, "request_roll", table.scene)

    table.configure(rule_systems=[])
    assert "Request a roll" not in table.read(GM)
    assert table.get(GM, "request_roll", table.scene).status_code == 404


def test_going_round_the_kinds_keeps_all_that_was_typed(table):
    shared = {"body": "Cruje <b>.", "hours": "5", "on_success": "Huellas.", "who": [table.keys["Lourdes"]]}
    of_the_test = {
        "ability": "athletics",
        "difficulty": "7",
        "hidden": ["on"],
        "on_bad_failure": "Caes.\nMal.",
    }
    of_the_check = {"trait": "notice", "grades": "2", "limbs": ["legs"], "on_critical": "Todo."}

    check = switch(table, fresh(table) | shared | of_the_test, "check")
    assert check.items() >= (shared | {"grades": "0"}).items()
    hazard = switch(table, check | of_the_check, "hazard")
    assert not hazard.get("other_difficulty")
    test = switch(table, hazard, "test")
    assert test.items() >= (shared | of_the_test).items()
    check = switch(table, test, "check")
    assert check.items() >= (shared | of_the_check).items()

    table.do(GM, "request_roll", table.scene, **check)
    assert (table.asked("check"), table.asked("test")) == ({"Lourdes"}, set())


def test_a_hazard_takes_texts_and_a_deadline(table):
    asking = {"hazard": write_hazard(table), "on_success": "Ves la salida.", "hours": 2}
    table.do(GM, "request_roll", table.scene, **fresh(table, kind="hazard") | asking)
    assert not Prompt.unfiltered.filter(due_at=None).exists()

    table.answer("Greta", "test", spend=0, dice=[6])
    assert ["Ves la salida." in table.read(who) for who in ("Greta", "Lourdes")] == [True, False]


def test_an_unknown_kind_is_refused_with_the_words(table):
    page = table.rebuffed(GM, "request_roll", table.scene, **fresh(table) | {"kind": "x", "body": "Cruje."})
    assert "no longer on offer" in errors_on(page)
    assert (form_on(page)["body"], Post.unfiltered.filter(body__contains="Cruje").exists()) == (
        "Cruje.",
        False,
    )
