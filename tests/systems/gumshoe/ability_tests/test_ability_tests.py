"""Tests rolled unasked or asked for, hidden difficulties, hazards and Pushes."""

import re

from combat.card_rules.consequences import Ban, Forbid, Modify
from combat.card_rules.rules import while_held
from combat.cards import Severity
from combat.sheet_edits import SheetEdit
from rolnegro.characters.models import NAMES, Character, LedgerLine
from rolnegro.decks.models import Card, CardCode, CardKind
from rolnegro.scenes.models import Post, Roll
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.sheets.actions import adjust
from rolnegro.systems.gumshoe.sheets.causes import GumshoeCause
from tests.factories import by
from tests.play.pages import errors_on, form_on, poll
from tests.play.table import GM, text
from tests.play.tour_tests import write_hazard


def ask(table, *names, **more):
    who = [table.keys[name] for name in names]
    table.do(GM, "request_roll", table.scene, **{"who": who, "ability": "athletics", "difficulty": 5, **more})


def deal(table, name, title, lasting):
    gm = table.members[GM]
    card = save_card(by(gm), CardDraft(title, CardKind.SHOCK, Severity.MINOR, rules=(while_held(lasting),)))
    adjust(by(gm), table.keys[name], SheetEdit(), "Fuera de escena", deal=card)


def test_the_quick_test_as_drawn_is_fighting_at_four_with_no_log(table):
    offered = form_on(table.get("Greta", "roll_test", table.scene))
    over = table.rebuffed("Greta", "roll_test", table.scene, **offered | {"spend": 7, "body": "Lo empujo."})
    assert "the pool has 6" in errors_on(over)
    table.rebuffed("Greta", "roll_test", table.scene, **offered | {"who": table.keys["Lourdes"]})

    table.do("Greta", "roll_test", table.scene, dice=[2], **form_on(over) | {"spend": 2})

    assert (table.sheet("Greta").points("fighting"), Roll.unfiltered.get().faces) == (4, [[6, 2]])
    page = table.read("Lourdes")
    assert all(words in page for words in ("Lo empujo.", "Success", "4 against 4"))
    assert not Post.unfiltered.get().scene.encounters.exists()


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
    assert not Roll.unfiltered.exists()


def test_one_click_after_the_fight_asks_everyone_for_stability_at_six(turns):
    turns.close_phase(dice=(3, 3))
    turns.do(
        GM,
        "ask_killing_test",
        turns.fight,
        **form_on(turns.get(GM, "direct_encounter", turns.fight), "killing-test"),
    )

    turns.answer("Greta", "test", spend=1, dice=[4])
    turns.answer("Lourdes", "test", spend=0, dice=[4])

    minor, major = (
        Card.objects.get(code=code).title for code in (CardCode.KILLING_MINOR, CardCode.KILLING_MAJOR)
    )
    assert (turns.hand("Greta"), turns.hand("Lourdes")) == ([minor], [major])
    assert turns.sheet("Greta").points("stability") == 3
    assert major in turns.read("Greta")


def test_a_situation_counts_only_where_it_is_ticked_and_a_preview_rolls_nothing(table):
    deal(table, "Greta", "Deslumbrada", Modify(-2, situation="A pleno sol"))
    drawn = table.get("Greta", "roll_test", table.scene)
    offered = form_on(drawn)
    assert "htmx-config" in drawn.text, "or the odds would not follow the form"
    assert "A pleno sol" not in table.read("Lourdes", "roll_test", table.scene)

    def preview(**data):
        return text(
            table.rebuffed("Greta", "roll_test", table.scene, status=200, preview="odds", **offered | data)
        )

    plain, dazzled = preview(), preview(situations=["A pleno sol"])
    assert ("Deslumbrada" in plain, "Spend 0 50%" in plain) == (False, True)
    assert ("Deslumbrada" in dazzled, "Spend 0 17%" in dazzled) == (True, True)
    assert "to see the spends" in preview(difficulty="")

    ask(table, "Greta", situations=["A pleno sol"])
    table.answer("Greta", "test", spend=0, dice=[6])
    assert "4 against 5" in table.read("Lourdes")


def test_a_card_that_forbids_a_test_is_named_and_spares_nobody_a_hazard(table):
    ask(table, "Greta")
    owed = Post.unfiltered.get().key
    deal(table, "Greta", "Paralizada", Forbid(Ban.TESTS))
    test = {"who": [table.keys["Greta"]], "ability": "athletics", "difficulty": 5}
    refused = errors_on(table.rebuffed(GM, "request_roll", table.scene, **test))
    assert "Greta holds the card “Paralizada”" in refused
    assert "“Paralizada” forbids tests" in table.read("Greta", "roll_test", table.scene)
    table.do(GM, "settle_test", table.scene, owed, choice="roll")
    assert (table.asked("test"), Roll.unfiltered.exists()) == (set(), False)

    table.do(GM, "request_roll", table.scene, kind="hazard", hazard=write_hazard(table), who=test["who"])
    assert "“Paralizada” lets you spend nothing" in table.read("Greta")
    table.rebuffed("Greta", "prompt", table.prompt("Greta", "test"), spend=1)
    table.answer("Greta", "test", spend=0, dice=[3])
    assert table.hand("Greta") == ["Paralizada", "Tos"]


def test_a_hazard_is_thrown_at_everyone_and_one_click_rolls_for_the_rest(table):
    hazard = write_hazard(table)
    offered = form_on(table.get(GM, "request_roll", table.scene, kind="hazard")) | {"hazard": hazard}
    table.do(GM, "request_roll", table.scene, **offered)
    thrown, page = Post.unfiltered.get().key, table.read("Greta")
    assert ("Humo negro" in page, "Major card" in page) == (True, True)
    assert not any(secret in page for secret in ("sótano", "Ahogo", "Roll for them"))
    table.answer("Greta", "test", spend=1, dice=[2])

    click = form_on(table.get(GM, "scene", table.scene), f"settle/{thrown}")
    table.do(GM, "settle_test", table.scene, thrown, choice="roll", dice=[1], **click)
    assert (table.hand("Greta"), table.hand("Lourdes")) == (["Tos"], ["Ahogo"])
    assert table.sheet("Lourdes").points("stability") == 4
    assert "Nobody owes" in errors_on(table.rebuffed(GM, "settle_test", table.scene, thrown, choice="roll"))

    described = {"describe": "on", "other_difficulty": 7, "body": "<!--rich--><p><b>Huid.</b></p>"}
    table.do(GM, "request_roll", table.scene, **offered | described)
    assert Post.unfiltered.latest("pk").body == "<p>Sale del sótano.</p><p><b>Huid.</b></p>"
    table.do(GM, "settle_test", table.scene, Post.unfiltered.latest("pk").key, choice="waive")
    assert all(words in table.read("Greta") for words in ("Sale del sótano.", "at difficulty 7"))
    assert (table.asked("test"), Roll.unfiltered.count()) == (set(), 2)


def test_a_hidden_difficulty_reaches_only_the_gm(table):
    ask(table, "Greta", difficulty=29, hidden="on")
    prompt = table.read("Greta", "prompt", table.prompt("Greta", "test"))
    assert ("Hidden" in prompt, "You succeed" in prompt) == (True, False)
    assert not re.search(r"\b29\b", prompt)
    table.answer("Greta", "test", spend=1, dice=[5])

    page = table.read("Greta")
    assert "6 against a hidden difficulty" in page
    assert not any(secret in page for secret in ("difficulty 29", "against 29", "Margin", "−23"))
    assert not re.search(r"\b(29|23)\b", str(list(Post.unfiltered.values("stored_notice"))))
    assert all(words in table.read(GM) for words in ("difficulty 29.", "difficulty 29, margin −23"))


def test_a_push_is_spent_on_an_investigative_ability_of_ones_own(table):
    greta = table.keys["Greta"]
    Character.objects.filter(key=greta).update(stored_investigative=NAMES.dump(("Callejeo",)))
    push = {"who": greta, "body": "El portero me debe una.", "investigative": "Callejeo"}
    borrowed = table.rebuffed(GM, "spend_push", table.scene, **push | {"who": table.keys["Lourdes"]})
    assert "Lourdes does not have" in errors_on(borrowed)
    table.do("Greta", "spend_push", table.scene, **push)
    table.do("Greta", "spend_push", table.scene, **push | {"investigative": ""})

    assert "Pushes left: 0" in errors_on(table.rebuffed("Greta", "spend_push", table.scene, **push))
    assert "Greta spends a Push on Callejeo." in table.read("Lourdes")
    assert LedgerLine.unfiltered.filter(cause=GumshoeCause.PUSH).count() == 2
