"""The GM resolves a round, runs several, or holds one back before publishing it."""

import re
from dataclasses import replace

from rolnegro.systems.sombra.gunfights.actions import MOST_ROUNDS_AT_ONCE
from sombra.gear import Repair
from tests.access.visits import rolled_back
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, text
from tests.systems.sombra.gunfights.table import CRITICAL, FUMBLE, GRAZE, HIT, MISS, PISTOL, THUGS


def damage(wounds):
    return [wound.damage for wound in wounds]


def test_one_click_plays_the_round_in_order_and_applies_what_follows(gunfight):
    gunfight.shoot("Lourdes", "Matón 2")
    assert gunfight.asked("resolve") == set()
    gunfight.shoot("Greta", "Matón 1")
    assert gunfight.asked("resolve") == {GM}
    form = form_on(
        gunfight.get(GM, "direct_encounter", gunfight.fight), gunfight.url("resolve_round", gunfight.fight)
    )
    gunfight.do(GM, "resolve_round", gunfight.fight, dice=(*CRITICAL, *MISS, *HIT), **form)

    page = gunfight.read("Greta")
    told = [
        "Greta (Subfusil) fires and hits",
        "Matón 1 goes down",
        "Lourdes (Pistola) fires at",
        "Matón 2 (Pistola) fires and hits Lourdes",
    ]
    lead, _round, account = page.partition("dying. Round 1")
    assert lead.endswith("Matón 1 goes down, ")
    assert sorted(told, key=account.index) == told
    assert [gunfight.loaded(name) for name in gunfight.keys] == [29, 7, 8, 7]
    assert damage(gunfight.sombra("Lourdes").wounds) == [7]

    response = gunfight.rebuffed(GM, "resolve_round", gunfight.fight, round=1, body="Tarde.")
    assert "this is round 2" in errors_on(response)
    assert form_on(response)["body"] == "Tarde."


def test_rounds_run_until_somebody_must_decide_or_up_to_a_limit(standoff):
    standoff.answer("Greta", "declare", stands="on")
    with rolled_back():
        standoff.answer("Lourdes", "declare", stands="on")
        standoff.resolve(choice="keep_going")
        assert standoff.view.round == 1 + MOST_ROUNDS_AT_ONCE

    standoff.change("Lourdes", weapons=(replace(PISTOL, loaded=3),))
    standoff.shoot("Lourdes", "Matón 1", stands="on")
    standoff.resolve(MISS, MISS, MISS, choice="keep_going", body="Llueve plomo.")
    assert (standoff.view.round, standoff.loaded("Lourdes")) == (4, 0)
    assert standoff.read("Greta").count("Llueve plomo.") == 1


def test_a_held_round_is_published_with_its_dice_a_hidden_wound_and_the_narration(gunfight):
    gunfight.declare_for("Matón 2")
    gunfight.resolve(HIT, choice="hold")
    assert "Matón 1 (Pistola) fires and hits Greta" in gunfight.read(GM, "resolve_round", gunfight.fight)
    assert (gunfight.sombra("Greta").wounds, gunfight.loaded("Matón 1")) == ((), 8)
    assert "less than or equal to 7" in errors_on(gunfight.publish(hide=8))

    reviewed = gunfight.publish(hide=3, choice="hold", body="Un fogonazo.")
    assert "Hidden: 3" in reviewed.text
    gunfight.do(GM, "resolve_round", gunfight.fight, **form_on(reviewed))

    sheet, page = gunfight.sombra("Greta"), gunfight.read("Greta")
    assert (damage(sheet.wounds), damage(sheet.felt)) == ([7], [4])
    assert page.count("Un fogonazo.") == 1
    assert "Greta loses 4 hit points" in page


def test_a_held_round_tags_the_same_sentences_as_secret_as_it_will_once_published(armed):
    def tagged(page):
        return re.findall(r'<span class="tag">Secret</span>([^<]+)', page.text)

    armed.start(hidden=[armed.keys["Matón 2"]])
    armed.declare_for("Matón 2", what0="aim:a", target0=armed.keys["Greta"])
    armed.resolve(HIT, choice="hold")
    held = tagged(armed.get(GM, "resolve_round", armed.fight))
    before = tagged(armed.get(GM, "scene", armed.scene))
    armed.publish()

    assert [one.strip() for one in held] == ["Matón 2 takes aim at Greta."] * 2, "in short, and step by step"
    assert tagged(armed.get(GM, "scene", armed.scene)) == before + held


def test_a_fumble_holds_the_round_for_the_gm_and_keeps_the_narration(standoff):
    standoff.shoot("Lourdes", "Matón 1")
    held = standoff.send(GM, "resolve_round", standoff.fight, round=1, body="Un chasquido.", dice=FUMBLE)
    assert form_on(held)["body"] == "Un chasquido."
    assert "Un chasquido." not in standoff.read("Lourdes")
    for backfire in (False, True):
        with rolled_back():
            assert standoff.publish(backfire=backfire).status_code == 302
            sheet = standoff.sombra("Lourdes")
            assert (sheet.weapons[0].repair, bool(sheet.wounds)) == (Repair.RUINED, backfire)


def test_a_form_drawn_before_a_round_was_held_does_not_publish_it_unread(standoff):
    """Another GM, or another tab, still shows the button that resolves the round."""
    standoff.shoot("Lourdes", "Matón 1")
    stale = form_on(
        standoff.get(GM, "direct_encounter", standoff.fight), standoff.url("resolve_round", standoff.fight)
    )
    standoff.resolve(FUMBLE)
    standoff.publish(backfire=True, choice="hold")
    standoff.send(GM, "resolve_round", standoff.fight, **stale)
    assert standoff.view.held.rulings.backfires


def test_a_review_of_dice_since_thrown_away_does_not_publish_the_new_ones_unread(standoff):
    standoff.shoot("Greta", "Matón 1")
    standoff.resolve(MISS, choice="hold")
    stale = standoff.review()
    standoff.direct("reopen")
    standoff.send(GM, "resolve_round", standoff.fight, dice=HIT, **stale)
    assert standoff.view.held


def test_a_held_round_that_a_sheet_has_changed_is_reviewed_again_before_it_is_published(gunfight):
    gunfight.declare_for("Matón 2")
    gunfight.resolve(HIT, choice="hold")
    hurt = {"do": "inflict", "location": "left_leg", "damage": 9, "lethal": "on", "reason": "Metralla"}
    gunfight.do(GM, "adjust_sombra", gunfight.keys["Greta"], **hurt)

    again = gunfight.publish(hide=2, body="Un fogonazo.")

    assert "The round has changed since you reviewed it." in text(again)
    assert "Greta goes down, dying." in text(again)
    assert (damage(gunfight.sombra("Greta").wounds), form_on(again)["body"]) == ([9], "Un fogonazo.")
    gunfight.do(GM, "resolve_round", gunfight.fight, **form_on(again))
    assert sorted(damage(gunfight.sombra("Greta").wounds)) == [7, 9]


def test_so_is_one_that_was_changed_from_another_tab(standoff):
    standoff.shoot("Greta", "Matón 1")
    standoff.resolve(MISS, choice="hold")
    stale = standoff.review()
    standoff.do(GM, "add_modifier", standoff.fight, label="A bocajarro", value=-20)
    again = standoff.rebuffed(GM, "resolve_round", standoff.fight, **stale)
    assert "The round has changed since you reviewed it." in errors_on(again)


def test_an_undone_round_is_published_again_at_once_with_the_rulings_that_it_had(gunfight):
    gunfight.declare_for("Matón 2")
    gunfight.resolve(HIT, choice="hold")
    for _time in range(3):
        gunfight.publish(hide=3)
        assert damage(gunfight.sombra("Greta").felt) == [4]
        gunfight.undo()


def test_nobody_declares_while_a_round_is_held_until_the_gm_reopens_it(standoff):
    standoff.shoot("Greta", "Matón 1")
    standoff.resolve(MISS, choice="hold")
    response = standoff.rebuffed("Lourdes", "prompt", standoff.prompt("Lourdes", "declare"), body="¡Espera!")
    assert "resolving this round" in errors_on(response)
    assert form_on(response)["body"] == "¡Espera!"

    standoff.direct("reopen")
    standoff.declare_for(*THUGS)
    standoff.resolve(GRAZE)
    assert "Greta (Subfusil) fires and hits" in standoff.read("Greta")


def test_a_modifier_added_to_a_held_round_is_judged_on_the_same_dice(standoff):
    standoff.shoot("Greta", "Matón 1")
    standoff.resolve(HIT, choice="hold")
    standoff.do(GM, "add_modifier", standoff.fight, label="A oscuras", value=10)
    standoff.publish()
    assert "Greta (Subfusil) fires at Matón 1 and misses" in standoff.read("Greta")
