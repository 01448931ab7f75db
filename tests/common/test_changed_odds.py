"""A form whose numbers have changed since it was drawn shows the new ones and asks again, keeping the text."""

from unittest import mock

import pytest

from combat.card_rules.consequences import Modify, Shed
from combat.card_rules.rules import when, while_held
from combat.card_rules.triggers import AllyTest, OffersTest
from rolnegro.campaigns.submitting import MOST_TRIES
from rolnegro.common.forms.odds import OddsForm
from rolnegro.encounters.actions import modifiers
from rolnegro.encounters.models import Ruling
from tests.factories import by
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, text
from tests.replays import replayed
from tests.systems.sombra.gunfights.table import THUGS
from tests.systems.sombra.table import SUCCESS, THUG, SombraTable

CHANGED, WORDS = "The difficulty or the odds have changed", "Tres párrafos muy trabajados."


@pytest.fixture
def sombra(db):
    return replayed(SombraTable)


def drawn(table, who, kind):
    """A prompt's route, and its form as the scene draws it."""
    key = table.prompt(who, kind)
    return ("prompt", key), form_on(table.get(who, "scene", table.scene), key)


def asks_again(table, who, route, form, shown, dice=(), **more):
    """It comes back with the numbers `shown` and all that was typed, and goes through as it came back."""
    page = table.rebuffed(who, *route, **form, **more)
    assert CHANGED in errors_on(page)
    assert shown in text(page)
    again = form_on(page, "" if route[0] != "new_post" else "/post/")
    assert again.get("body") == form.get("body")
    table.do(who, *route, dice=dice, **again, **more)


def harder(table, value=2, **data):
    table.do(GM, "add_modifier", table.fight, label="Niebla", value=value, **data)


def shaken(table, name):
    table.deal(name, f"Temblor de {name}", while_held(Modify(-1)))


def test_a_spend(fight):
    route, form = drawn(fight, "Greta", "spend")
    harder(fight)
    asks_again(fight, "Greta", route, form | {"spend": 2}, "Difficulty 6")
    assert fight.view.fighters[fight.keys["Greta"]].spend == 2


def test_a_spend_stands_through_what_leaves_its_numbers_the_same(fight):
    route, form = drawn(fight, "Greta", "spend")
    harder(fight, target=fight.keys["Lourdes"])
    harder(fight, 1)
    harder(fight, -1)
    fight.set_pools("Greta", fighting=4)
    fight.answer("Lourdes", "spend", spend=3)
    fight.do("Greta", *route, **form | {"spend": 2})


def test_a_second_tap_is_not_asked_again_though_the_first_changed_the_odds(table):
    table.deal("Greta", "Temblor", while_held(Modify(-1, next_only=True)))
    form = form_on(table.get("Greta", "roll_test", table.scene))
    first = table.do("Greta", "roll_test", table.scene, dice=[4], **form)
    assert table.do("Greta", "roll_test", table.scene, **form).url == first.url


def test_a_roll(turns):
    route, form = drawn(turns, "Greta", "roll")
    shaken(turns, "Greta")
    asks_again(turns, "Greta", route, form | {"body": WORDS}, "chance of success is 67%", dice=[5])


def test_a_plan_whether_or_not_it_minds_later_changes(fight):
    route = ("fight_plan", fight.fight, fight.keys["Greta"])
    form = form_on(fight.get("Greta", *route)) | {"spend": 2, "body": WORDS}
    harder(fight)
    asks_again(fight, "Greta", route, form, "Difficulty 6")


def test_a_toll_whose_card_has_become_the_final_one(turns):
    turns.roll("Greta", 4)
    route, form = drawn(turns, "Greta", "toll")
    turns.wound("Greta", 2)
    asks_again(turns, "Greta", route, form | {"body": WORDS}, "Greta will die.", choice="refuse")


def test_a_leader_whose_follower_can_no_longer_pay(table):
    team = {"who": table.keys["Greta"], "partners": [table.keys["Lourdes"]], "joint": "piggyback"}
    table.do(GM, "team_up", table.scene, ability="athletics", difficulty=4, **team)
    route, form = drawn(table, "Greta", "test")
    table.set_pools("Lourdes", athletics=0)
    asks_again(table, "Greta", route, form | {"spend": 0, "body": WORDS}, "Difficulty 6", dice=[5])
    assert "5 against 6" in table.read("Greta")


def test_a_hidden_difficulty_that_changes_asks_nothing(table):
    team = {"who": table.keys["Greta"], "partners": [table.keys["Lourdes"]], "joint": "piggyback"}
    table.do(GM, "team_up", table.scene, ability="athletics", difficulty=4, hidden="on", **team)
    route, form = drawn(table, "Greta", "test")
    table.set_pools("Lourdes", athletics=0)
    table.do("Greta", *route, dice=[5], **form | {"spend": 0})


def test_a_test_rolled_unasked_minds_the_cards_and_not_what_its_player_chose(table):
    route = ("roll_test", table.scene)
    form = form_on(table.get("Greta", *route)) | {"body": WORDS}
    table.do("Greta", *route, dice=[4], **form | {"difficulty": 7})
    shaken(table, "Greta")
    asks_again(table, "Greta", route, form, "Spend 0 33%", dice=[4])


def test_a_preview_that_redraws_the_odds_unannounced_does_not_vouch_for_them(table):
    route = ("roll_test", table.scene)
    form = form_on(table.get("Greta", *route))
    shaken(table, "Greta")
    redrawn = form_on(table.send("Greta", *route, **form, preview="odds"))
    asks_again(table, "Greta", route, redrawn, "Spend 0 33%", dice=[4])


def test_a_cards_own_test_and_an_allys(table):
    table.configure(shock_limit=4)
    own = ("play_card", *table.deal("Greta", "Pesadillas", when(OffersTest("stability", 4), Shed())))
    treated = table.deal("Greta", "Corte", when(AllyTest("health", 4), Shed()))
    table.do("Greta", "play_card", *treated, scene=table.scene, ally=table.keys["Lourdes"])
    form, (aid, allys) = form_on(table.get("Greta", *own)), drawn(table, "Lourdes", "aid")
    shaken(table, "Greta")
    shaken(table, "Lourdes")
    asks_again(table, "Greta", own, form | {"spend": 0, "body": WORDS}, "Spend 0 33%", dice=[4])
    asks_again(table, "Lourdes", aid, allys | {"spend": 0, "body": WORDS}, "Spend 0 33%", dice=[4])


def test_a_requested_roll_minds_a_wound_that_is_felt_and_not_one_that_is_hidden(sombra):
    everyone = [sombra.keys["Greta"], sombra.keys["Lourdes"]]
    sombra.do(GM, "request_roll", sombra.scene, kind="check", trait="sneak", grades=0, who=everyone)
    gretas, lourdes = drawn(sombra, "Greta", "check"), drawn(sombra, "Lourdes", "check")
    sombra.hurt("Greta", 11)
    sombra.hurt("Lourdes", 11, hidden=11)
    asks_again(
        sombra, "Greta", gretas[0], gretas[1] | {"body": WORDS}, "The dice can add up to", dice=SUCCESS
    )
    sombra.do("Lourdes", *lourdes[0], dice=SUCCESS, **lourdes[1])


def test_an_opposed_roll_and_a_roll_in_a_post(sombra):
    sombra.roll_as(THUG, against={"Greta": "sneak"}, dice=SUCCESS)
    route, reply = drawn(sombra, "Greta", "oppose")
    previewed = sombra.send(
        "Greta", "new_post", sombra.scene, **sombra.rolling("Greta", body=WORDS, grades=0), preview="odds"
    )
    sombra.hurt("Greta", 11)
    asks_again(sombra, "Greta", route, reply, "The dice can add up to", dice=SUCCESS)
    asks_again(
        sombra,
        "Greta",
        ("new_post", sombra.scene),
        form_on(previewed),
        "The dice can add up to",
        dice=SUCCESS,
    )


@pytest.mark.parametrize("target", THUGS)
def test_a_declaration_at_the_target_drawn_or_at_another_in_its_list(gunfight, target):
    route, form = drawn(gunfight, "Greta", "declare")
    harder(gunfight, 5)
    asks_again(
        gunfight, "Greta", route, form | {"target0": gunfight.keys[target], "body": WORDS}, "Niebla +5"
    )


def test_a_declaration_stands_through_what_its_player_cannot_see(gunfight):
    route, form = drawn(gunfight, "Greta", "declare")
    harder(gunfight, 5, target=gunfight.keys[THUGS[0]])
    gunfight.declare_for(*THUGS)
    gunfight.shoot("Lourdes", THUGS[0])
    gunfight.do("Greta", *route, **form | {"target0": gunfight.keys[THUGS[1]]})


def test_a_plan_for_a_chase(chase):
    route, form = drawn(chase, "Greta", "plan")
    harder(chase, 5)
    asks_again(chase, "Greta", route, form | {"body": WORDS}, "crash:")


def meanwhile(*happenings):
    """Each happens after the form has been checked once more, and before the campaign is locked for it."""
    coming, check = list(happenings), OddsForm.full_clean

    def full_clean(form):
        check(form)
        if form.is_bound and coming:
            coming.pop(0)()

    return mock.patch.object(OddsForm, "full_clean", full_clean)


def fog(table, value, *target):
    return lambda: modifiers.add(by(table.members[GM]), table.fight, "Niebla", Ruling(True, value, *target))


def test_a_change_at_the_last_instant_counts_too(fight):
    route, form = drawn(fight, "Greta", "spend")
    with meanwhile(fog(fight, 2)):
        page = fight.send("Greta", *route, **form | {"spend": 2})
    assert (page.status_code, fight.view.fighters[fight.keys["Greta"]].spend) == (422, None)
    assert (CHANGED in errors_on(page), "Difficulty 6" in text(page)) == (True, True)


def test_one_that_leaves_the_numbers_alone_goes_unnoticed(fight):
    route, form = drawn(fight, "Greta", "spend")
    with meanwhile(*[fog(fight, 1, fight.keys["Lourdes"])] * 2):
        fight.do("Greta", *route, **form | {"spend": 2})
    assert fight.view.fighters[fight.keys["Greta"]].spend == 2


def test_a_game_that_never_stands_still_hands_the_form_back(turns):
    route, form = drawn(turns, "Greta", "roll")
    with meanwhile(*[fog(turns, 1, turns.keys["Lourdes"])] * MOST_TRIES):
        page = turns.send("Greta", *route, **form | {"body": WORDS})
    assert ("Too much is happening" in errors_on(page), form_on(page)["body"]) == (True, WORDS)
