"""A draft starts from an archetype, keeps to the budget, and is approved with its gear."""

import re
from dataclasses import replace

import pytest
from django.utils import translation

from rolnegro.characters.models import Character
from rolnegro.systems.sombra.catalogue.actions import delete_entry, save_gear
from rolnegro.systems.sombra.catalogue.models import Weapon
from rolnegro.systems.sombra.catalogue.starter import gear
from rolnegro.systems.sombra.sheets.archetypes import ARCHETYPES
from sombra.budgets import totals
from sombra.gear import STRENGTH_FOR, Grip
from sombra.rules import Creation, Rules
from tests.campaigns.table import boxes
from tests.factories import by
from tests.play.table import text
from tests.systems.sombra.sheets.table import FIVES, PISTOL, sombra_of, stock_catalogue, template

TRADES = [one for one in ARCHETYPES.values() if one.skills]


@pytest.fixture
def shop(table):
    return stock_catalogue(table)


def approved(table):
    draft = Character.objects.get()
    table.post_twice(table.gm, "review_draft", draft.key, approve="", revision=draft.revision)
    return sombra_of(draft)


def carried(sheet):
    return {one.weapon.name: (one.grip, one.loaded, one.spare) for one in sheet.weapons}


def ticked(page):
    return re.findall(r'name="picked_gear" value="(\w+)" checked', page.text)


def set_budget(table, **limits):
    return table.post(table.gm, "edit_sombra_table", "creation", **{"spare_loads": 2} | limits)


@pytest.mark.parametrize("archetype", TRADES, ids=lambda one: str(one.name))
def test_archetypes_cost_the_same_and_can_use_their_kit(archetype):
    scores = archetype.scores_in(Rules())
    assert [one.spent for one in totals(scores, 0, Rules())] == [68, 66, 0]
    for weapon in (gear.weapons()[code] for code in archetype.kit if code not in gear.armours()):
        assert weapon.skill in scores
        assert not weapon.firearm or scores["strength"] >= STRENGTH_FOR[weapon.firearm.recoil]


def test_a_kit_is_found_in_any_language_or_under_a_new_name():
    with translation.override("es"):
        pistol, vest, knife = gear.weapons()["pistol"], gear.armours()["light_vest"], gear.weapons()["knife"]
    on_offer = {"k": knife, "v": replace(vest, protection=4), "p": replace(pistol, name="Star")}
    assert ARCHETYPES["veteran"].kit_from(on_offer, Rules()) == ["p", "v", "k"]
    assert ARCHETYPES["veteran"].kit_from(on_offer, Rules(creation=Creation(most_gear=1))) == ["p"]
    assert ARCHETYPES["veteran"].kit_from({"k": knife}, Rules()) == ["k"]


def test_one_form_from_each_gives_an_armed_character(table, shop):
    table.post(table.player, "new_draft", name="Inés", archetype="veteran", send="")
    shown = text(table.get(table.gm, "character", Character.objects.get().key))
    assert "Attributes 68 Skills 66 Gear 3" in shown
    assert "Loaded: 15 of 15 · spare: 30" in shown
    sheet = approved(table)
    assert carried(sheet) == {"Service pistol": (Grip.MAIN, 15, 30), "Hunting knife": (Grip.STOWED, 0, 0)}
    assert ([one.name for one in sheet.armour], sheet.scores["handguns"]) == (["Concealed vest"], 12)


def test_another_archetype_keeps_what_the_player_changed(table, shop):
    first = table.post(
        table.player, "new_draft", name="Inés", archetype="veteran", systems_shown="sombra", preview=""
    )
    changes = {"archetype": "medic", "score_will": 9, "picked_gear": [*ticked(first), shop["Machete"]]}
    second = table.post(table.player, "new_draft", **boxes(first) | changes, preview="")
    typed = boxes(second)
    assert (typed["name"], typed["score_will"], typed["score_logic"]) == ("Inés", "9", "8")
    assert not typed.get("score_long_guns")
    assert set(ticked(second)) == {shop[name] for name in ("Pocket pistol", "Concealed vest", "Machete")}
    assert not Character.objects.exists()


def test_a_draft_over_the_budget_is_saved_but_not_sent(table, shop):
    set_budget(table, attribute_points=62, skill_points=50, most_gear=1)
    tens = {f"score_{key}": 10 for key in FIVES}
    refused = table.post(table.player, "new_draft", name="Inés", send="", **tens)
    assert "add up to 120 points, and the budget is 62" in text(refused)
    assert "120/62 Over the budget" in text(refused)
    assert table.post(table.player, "new_draft", name="Inés", **tens).status_code == 302
    assert table.post(table.player, "new_draft", name="Eva", archetype="veteran", send="").status_code == 302
    assert table.post(table.gm, "new_character", name="Boss", **tens).status_code == 302
    assert "a point in each, which takes 12" in text(set_budget(table, attribute_points=11))


@pytest.mark.parametrize("limit", ["attribute_points", "skill_points", "most_gear"])
def test_a_budget_of_zero_is_refused_and_not_taken_for_no_limit(table, limit):
    assert "greater than or equal to 1" in text(set_budget(table, **{limit: 0}))


def test_players_see_and_pick_only_what_is_on_offer(table, shop):
    secret = save_gear(by(table.gm), Weapon, PISTOL)
    template(table, "The mole")
    page = table.get(table.player, "new_draft").text
    assert ("Machete" in page, "Old pistol" in page, "The mole" in page) == (True, False, False)
    refused = table.post(table.player, "new_draft", name="Inés", archetype="blank", picked_gear=secret)
    assert list(refused.context["form"].errors) == ["picked_gear"]
    save_gear(by(table.gm), Weapon, PISTOL, secret, offered=True)
    assert "Old pistol" in table.get(table.player, "new_draft").text


def test_gear_that_is_withdrawn_holds_a_waiting_draft_until_its_player_has_seen_it_go(table, shop):
    picked = [shop[name] for name in ("Machete", "Carbine", "Truncheon")]
    table.post(table.player, "new_draft", name="Inés", archetype="blank", picked_gear=picked, send="")
    assert set(ticked(table.get(table.player, "edit_draft", Character.objects.get().key))) == set(picked)
    delete_entry(by(table.gm), Weapon, shop["Machete"])
    save_gear(by(table.gm), Weapon, gear.weapons()["carbine"], shop["Carbine"], offered=False)
    key, revision = Character.objects.values_list("key", "revision").get()
    assert "Return it" in text(table.post(table.gm, "review_draft", key, approve="", revision=revision))
    page = table.get(table.player, "edit_draft", key)
    assert "its sheet: Carbine and a weapon or armour that has been deleted." in text(page)
    table.post(table.player, "edit_draft", key, **boxes(page) | {"picked_gear": ticked(page)}, send="")
    assert list(carried(approved(table))) == ["Truncheon"]


def test_gear_alone_is_no_sheet(table, shop):
    refused = table.post(table.player, "new_draft", name="Inés", picked_gear=shop["Machete"], send="")
    assert "needs every attribute" in text(refused)


def test_the_gm_adds_any_gear_to_a_template(table):
    secret = save_gear(by(table.gm), Weapon, replace(PISTOL, name="Golden gun"))
    table.post(table.gm, "new_character", name="Boss", template=template(table), picked_gear=secret)
    weapons = carried(sombra_of(Character.objects.get()))
    assert (weapons["Golden gun"], weapons["Old pistol"]) == ((Grip.STOWED, 8, 16), (Grip.MAIN, 5, 10))
