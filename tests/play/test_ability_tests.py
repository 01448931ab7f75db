"""The quick test, a test that the GM asks for, and the Stability test after a killing."""

from rolnegro.decks.models import Card, Code
from rolnegro.scenes.models import Post, Roll
from tests.play.pages import errors_on, form_on, poll
from tests.play.table import GM


def ask(table, *names):
    who = [table.keys[name] for name in names]
    table.do(GM, "ask_for_test", table.scene, who=who, ability="athletics", difficulty=5)


def test_the_quick_test_as_drawn_is_fighting_at_four_with_no_log(table):
    offered = form_on(table.get("Greta", "roll_test", table.scene))
    over = table.rebuffed("Greta", "roll_test", table.scene, **offered | {"spend": 7, "body": "Lo empujo."})
    assert "the pool has 6" in errors_on(over)
    table.rebuffed("Greta", "roll_test", table.scene, **offered | {"who": table.keys["Lourdes"]})

    table.do("Greta", "roll_test", table.scene, dice=[2], **form_on(over) | {"spend": 2})

    assert (table.sheet("Greta").points("fighting"), Roll.objects.get().faces) == (4, [[6, 2]])
    page = table.read("Lourdes")
    assert all(words in page for words in ("Lo empujo.", "Success", "4 against 4"))
    assert not Post.objects.get().scene.encounters.exists()


def test_an_asked_test_is_rolled_once_by_each(table):
    ask(table, "Greta", "Lourdes")
    prompt = table.prompt("Greta", "test")
    table.rebuffed("Greta", "prompt", prompt, spend=5)
    table.do("Greta", "prompt", prompt, spend=1, dice=[3])
    table.rebuffed("Greta", "prompt", prompt, spend=2, status=409)

    assert (table.sheet("Greta").points("athletics"), table.hand("Greta")) == (3, [])
    assert table.asked("test") == {"Lourdes"}
    assert "Failure" in table.read("Lourdes")


def test_only_the_gm_waives_a_test_and_the_players_page_learns_of_it(table):
    ask(table, "Greta")
    prompt, page = table.prompt("Greta", "test"), table.get("Greta", "scene", table.scene)
    table.rebuffed("Greta", "prompt", prompt, choice="waive", status=404)

    table.do(GM, "prompt", prompt, choice="waive")

    refreshed = poll(table.client("Greta"), page)
    assert (prompt in page.text, refreshed.status_code, prompt in refreshed.text) == (True, 200, False)
    assert not Roll.objects.exists()


def test_one_click_after_the_fight_asks_everyone_for_stability_at_six(turns):
    turns.close_phase(dice=(3, 3))
    turns.do(GM, "ask_killing_test", turns.fight, **form_on(turns.get(GM, "panel"), "killing-test"))

    turns.answer("Greta", "test", spend=1, dice=[4])
    turns.answer("Lourdes", "test", spend=0, dice=[4])

    minor, major = (Card.objects.get(code=code).title for code in (Code.KILLING_MINOR, Code.KILLING_MAJOR))
    assert (turns.hand("Greta"), turns.hand("Lourdes")) == ([minor], [major])
    assert turns.sheet("Greta").points("stability") == 3
    assert major in turns.read("Greta")
