"""The case in the story's order, and as it was learned."""

import re
from datetime import date, time

from rolnegro.case.models import Kind
from rolnegro.case.timeline import views
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from tests.case.theories.writing import known
from tests.factories import by
from tests.play.table import GM


def event(table, title, *names, **fields):
    return known(table, title, *names, kind=Kind.EVENT, **fields)


def test_events_come_in_the_storys_order_and_those_with_no_day_last(table):
    event(table, "La boda", when="Hace años")
    event(table, "El incendio", day=date(1927, 3, 4), hour=time(23))
    event(table, "La cena", day=date(1927, 3, 4), hour=time(21))
    event(table, "La lluvia", day=date(1927, 3, 4))
    event(table, "El testamento", day=date(1926, 1, 9), when="El invierno pasado")
    known(table, "La llave")

    page = table.read("Greta", "case_timeline")

    order = "El invierno pasado El testamento.*La lluvia.*La cena.*El incendio Not yet placed in time Hace años La boda"
    assert re.search(order, page)
    assert "1926" not in page
    assert "La llave" not in page


def test_an_event_shows_only_words_that_its_reader_knows(table):
    fire = table.prepare("El incendio", "Empezó de noche", "Fue provocado", kind=Kind.EVENT)
    table.give(fire, "Greta", parts=[0])
    table.give(fire, "Lourdes", parts=[1])

    assert "El incendio Empezó de noche" in table.read("Greta", "case_timeline")
    assert "provocado" not in table.read("Greta", "case_timeline")
    assert "El incendio" not in table.read("Fabian", "case_timeline")


def test_what_was_learned_comes_latest_first_and_names_only_ones_own_characters(table):
    known(table, "La llave")
    delivery = table.give(table.prepare("La carta", "Uno", "Dos"), "Greta", "Lourdes", parts=[0, 1])

    assert re.search(
        "La carta Clue Given to Greta La brecha.*La llave Clue Given to Greta La brecha",
        table.read("Greta", "case_learned"),
    )
    assert "La carta Clue Given to Greta and Lourdes" in table.read(GM, "case_learned")
    assert f"#post-{delivery.post.key}" in table.get("Greta", "case_learned").text


def test_a_scene_that_a_character_can_no_longer_read_is_not_named(table):
    table.scene = open_scene(by(table.members[GM]), SceneSetup("La plaza", [], open_to_members=True))
    known(table, "La llave")
    table.restage("Greta", title="El escondite")

    page = table.read("Lourdes", "case_learned")

    assert "La llave" in page
    assert "escondite" not in page


def test_a_long_timeline_has_pages(table, monkeypatch):
    monkeypatch.setattr(views, "TO_A_PAGE", 1)
    event(table, "La cena", day=date(1927, 3, 4))
    event(table, "El incendio", day=date(1927, 3, 5))

    assert re.search("La cena Next page", table.read("Greta", "case_timeline"))
    assert re.search("El incendio Previous page", table.read("Greta", "case_timeline", page=2))
