"""Declaring a spend, staying out and withdrawing; the GM's excuse and recall."""

from rolnegro.encounters.models import Encounter
from tests.play.pages import errors_on
from tests.play.table import GM, text


def fighting(table):
    return [table.sheet(name).points("fighting") for name in table.names]


def test_points_leave_the_pool_at_once_and_a_change_refunds_them(fight):
    lourdes = fight.prompt("Lourdes", "spend")
    fight.answer("Greta", "spend", spend=6)
    assert fighting(fight) == [0, 6]
    gretas = fight.prompt("Greta", "spend")
    fight.do("Greta", "prompt", gretas, spend=2)
    fight.do("Lourdes", "prompt", lourdes, spend=0)

    fight.rebuffed("Greta", "prompt", gretas, spend=3, status=409)
    assert (fighting(fight), fight.asked("roll")) == ([4, 6], {"Greta", "Lourdes"})


def test_the_form_offers_what_the_pool_allows_with_the_odds_of_each(fight):
    fight.set_pools("Greta", fighting=2)
    page = fight.get("Greta", "prompt", fight.prompt("Greta", "spend"))
    assert page.text.count('name="spend"') == 3
    assert all(odds in text(page) for odds in ("0 50%", "1 67%", "2 83%"))


def test_an_overspend_names_what_the_pool_holds_now(fight):
    prompt = fight.prompt("Greta", "spend")
    fight.set_pools("Greta", fighting=2)
    assert "3 of Fighting: the pool has 2" in errors_on(fight.rebuffed("Greta", "prompt", prompt, spend=3))
    assert "fewer than 0" in errors_on(fight.rebuffed("Greta", "prompt", prompt, spend=-1))


def test_staying_out_costs_the_others_and_declaring_rejoins(fight):
    fight.answer("Greta", "spend", choice="stay_out")
    assert (fight.view.absent, fight.view.toll) == (1, 2)
    fight.answer("Greta", "spend", spend=3)
    assert (fight.view.absent, fight.view.toll) == (0, 1)
    fight.answer("Greta", "spend", choice="stay_out")
    fight.answer("Lourdes", "spend", spend=0)
    fight.roll("Lourdes", 4)
    assert (fighting(fight), fight.margins) == ([6, 5], [0])


def test_one_can_withdraw_until_the_first_roll(turns):
    withdrawal = turns.prompt("Lourdes", "withdraw")
    turns.roll("Greta", 3)
    turns.rebuffed("Lourdes", "prompt", withdrawal, status=409)


def test_when_everyone_withdraws_the_fight_is_called_off(turns):
    turns.answer("Greta", "withdraw")
    turns.answer("Lourdes", "withdraw")
    assert (turns.view.outcome.ending, fighting(turns), turns.sight.prompts) == ("called_off", [6, 6], [])
    assert "Called off" in turns.read("Greta", "encounters")


def test_an_excuse_costs_nothing_and_a_recall_asks_again(fight):
    stale = fight.prompt("Greta", "spend")
    fight.answer("Greta", "spend", spend=3)
    fight.direct("excuse", "Greta", reason="Está de viaje")

    assert (fighting(fight), fight.view.toll, fight.asked("spend")) == ([6, 6], 1, {"Lourdes"})
    assert "Está de viaje" in fight.read("Lourdes")
    fight.rebuffed("Greta", "prompt", stale, spend=1, status=409)

    fight.direct("recall", "Greta")
    assert fight.asked("spend") == {"Greta", "Lourdes"}


def test_after_a_roll_only_those_yet_to_roll_can_be_excused_and_nobody_recalled(turns):
    turns.roll("Greta", 3)
    turns.answer("Greta", "toll", point_1="health")
    turns.rebuffed(GM, "give_direction", turns.fight, "excuse", who=turns.keys["Greta"], reason="Tarde")

    turns.direct("excuse", "Lourdes", reason="Sin conexión")

    assert (turns.view.outcome.total, fighting(turns)) == (1, [4, 6])
    turns.rebuffed(GM, "give_direction", turns.fight, "recall", who=turns.keys["Lourdes"])


def test_in_two_fights_at_once_each_form_names_its_foe(fight):
    first = fight.sight.encounter.title
    Encounter.objects.update(title="Los cobradores")
    fight.start()
    page = fight.read("Greta")
    assert "Greta · Your turn · Los cobradores How much" in page
    assert f"Greta · Your turn · {first} How much" in page
