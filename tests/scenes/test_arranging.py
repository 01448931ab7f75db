"""Ordering, pinning and closing scenes."""

import re

from rolnegro.scenes.models import Scene
from tests.access.visits import cursor_of
from tests.play.pages import form_on
from tests.play.table import GM, text

CLOSED = "The GM has closed this scene"
TEST = {"ability": "health", "difficulty": 4}


def listed(table):
    return re.findall(r'class="rows__title"[^>]*>([^<]+)<', table.get("Greta", "campaign").text)


def is_closed(table):
    return Scene.objects.get(key=table.scene).closed


def test_scenes_are_moved_pinned_and_folded_away(table):
    def arrange(title, change, **data):
        table.do(GM, "arrange_scene", Scene.objects.get(title=title).key, change=change, **data)

    assert listed(table) == ["La brecha", "Rules", "Off-topic"]
    for _click in range(2):
        arrange("Off-topic", "up", form_key="once")
    arrange("La brecha", "up")
    assert listed(table) == ["La brecha", "Off-topic", "Rules"]
    arrange("Rules", "pin")
    arrange("La brecha", "down")
    assert listed(table) == ["Rules", "Off-topic", "La brecha"]
    arrange("Rules", "unpin")
    table.do(GM, "new_scene", title="El faro", open_to_members="on")
    table.do(GM, "new_scene", title="Dudas", open_to_members="on", out_of_character="on")
    table.do(GM, "close_scene", table.scene)
    assert listed(table) == ["El faro", "Off-topic", "Rules", "Dudas", "La brecha"]
    assert "Closed scenes (1) La brecha" in table.read("Greta", "campaign")
    arrange("La brecha", "reopen")
    assert listed(table)[2] == "La brecha"
    assert "Choose what to do" in text(table.rebuffed(GM, "arrange_scene", table.scene, change="sideways"))


def test_only_the_gm_acts_in_a_closed_scene_and_a_late_post_keeps_its_text(table):
    greta = table.keys["Greta"]
    before = cursor_of(table.get("Greta", "scene", table.scene).text)
    table.do(GM, "close_scene", table.scene)
    assert cursor_of(table.get("Greta", "scene", table.scene).text) != before

    late = table.rebuffed("Greta", "new_post", table.scene, body="Esperad.", speaker=greta, reach="everyone")
    assert CLOSED in text(late)
    assert "Esperad." in form_on(late)["body"]
    assert CLOSED in text(table.rebuffed("Greta", "roll_test", table.scene, who=greta, spend=1, **TEST))

    table.post(GM, "Fin.")
    page = table.get("Greta", "scene", table.scene)
    assert re.search(f"Fin.*{CLOSED}", text(page))
    assert 'id="composer"' not in page.text
    assert "Roll a test" not in text(page)


def test_a_closed_scene_waits_for_nobody(table):
    table.do(GM, "request_roll", table.scene, who=[table.keys["Greta"]], **TEST)
    assert "Greta: take a test" in table.read(GM, "close_scene", table.scene)
    table.do(GM, "close_scene", table.scene)
    assert (is_closed(table), table.asked("test")) == (True, set())

    table.do(GM, "request_roll", table.scene, who=[table.keys["Greta"]], **TEST)
    assert not is_closed(table)
    table.do(GM, "close_scene", table.scene)
    table.start()
    assert not is_closed(table)
    assert "is still under way" in text(table.rebuffed(GM, "close_scene", table.scene))
