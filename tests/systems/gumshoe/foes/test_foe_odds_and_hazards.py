from dataclasses import replace
from fractions import Fraction

import pytest

from combat.cards import HeldCard
from combat.effects import Deal, FateChange
from combat.forecasts import Forecast
from combat.sheets import Fate
from rolnegro.systems.gumshoe.system import gumshoe_rules
from tests.browser.people import PHONE
from tests.campaigns.rules import change_gumshoe
from tests.campaigns.table import Table, client_of
from tests.combat.table import SCAR
from tests.combat.test_forecasts import FROZEN
from tests.factories import make_character


@pytest.fixture
def table(db):
    return Table()


@pytest.fixture
def slots(table):
    cards = table.campaign.cards
    return {
        "minor_injury": cards.create(title="Nick", kind="injury", severity="minor", text="It stings.").key,
        "major_injury": cards.create(title="Gash", kind="injury", severity="major").key,
    }


@pytest.fixture
def greta(table):
    scars = (Deal(HeldCard(key, SCAR)) for key in "ab")
    return make_character(table.gm, table.player, "Greta", *scars, fighting=2)


def test_a_preview_gives_the_odds_of_those_who_can_fight_and_saves_nothing(table, slots, greta):
    make_character(table.gm, table.other, "Fabian", Deal(HeldCard("a", FROZEN)))
    make_character(table.gm, table.other, "Late", FateChange(Fate.IN_PLAY, Fate.DEAD))
    make_character(table.gm, None, "Barman")
    typed = {"name": "Rats", "tier": "even", "kill": 3, "label_0": "Dark", "value_0": "+1", "preview": ""}
    page = table.post(table.gm, "new_foe", **typed, **slots)
    odds = page.context["odds"]
    assert (odds.fighters, odds.stopped) == ("Greta", "Fabian")
    half, third = Fraction(1, 2), Fraction(1, 3)
    assert odds.rows[0][1] == [Forecast(half, half), Forecast(third, 2 * third), Forecast(half, half)]
    assert "Chance of losing someone" in page.text
    assert not table.campaign.foes.exists()
    for wrong in ({"kill": 99}, {"value_0": "much"}, {"tier": ""}):
        assert "The odds will show once" in table.post(table.gm, "new_foe", **typed | wrong).text


def test_the_editor_says_what_the_odds_still_need(table):
    assert "There is no party yet" in table.get(table.gm, "new_foe").text
    make_character(table.gm, table.player, "Greta")
    page = table.get(table.gm, "new_foe").text
    assert "Chance of winning" in page
    assert "Choose its Minor and Major cards" in page


def test_the_bestiary_runs_from_the_weakest_up(table, slots):
    for name, tier in (("Abomination", "unthinkable"), ("Zealots", "weak")):
        table.post(table.gm, "new_foe", name=name, tier=tier, **slots)
    page = table.get(table.gm, "bestiary").text
    assert page.index("Weak") < page.index("Zealots") < page.index("Too awful") < page.index("Abomination")


def test_a_hazard_is_added_edited_and_deleted(table, slots):
    assert "Create one, and you can throw it" in table.get(table.gm, "hazards").text
    typed = {"name": "Black ice", "ability": "driving", "difficulty": 5, **slots}
    table.post_twice(table.gm, "new_hazard", **typed)
    hazard = table.campaign.hazards.get()
    listed = table.get(table.gm, "hazards").text
    assert all(word in listed for word in ("Black ice", "Driving", "Nick", "Gash"))

    retired = tuple(
        replace(one, retired=one.key == "driving") for one in gumshoe_rules(table.campaign).abilities
    )
    change_gumshoe(table.campaign, ability_list=retired)
    assert table.post(table.gm, "new_hazard", **typed).status_code == 422
    assert "It stings." in table.get(table.gm, "edit_hazard", hazard.key).text
    table.post(table.gm, "edit_hazard", hazard.key, **typed | {"difficulty": 8})
    hazard.refresh_from_db()
    assert (hazard.ability, hazard.difficulty) == ("driving", 8)

    table.post_twice(table.gm, "delete_hazard", hazard.key)
    assert not table.campaign.hazards.exists()
    assert table.campaign.cards.count() == 2


def test_a_faulty_hazard_comes_back_as_typed_and_a_preview_saves_none(table, slots):
    typed = {"name": "Fire", "ability": "health", "difficulty": 9, "minor_injury": slots["major_injury"]}
    page = table.post(table.gm, "new_hazard", **typed)
    assert set(page.context["form"].errors) == {"difficulty", "minor", "major"}
    assert 'value="Fire"' in page.text
    sound = typed | slots | {"difficulty": 4}
    assert "It stings." in table.post(table.gm, "new_hazard", preview="cards", **sound).text
    assert not table.campaign.hazards.exists()


@pytest.mark.browser
def test_the_odds_follow_the_form_and_enter_still_saves(table, slots, greta, person):
    phone = person(client_of(table.gm.user), screen=PHONE)
    page = phone.page
    page.goto(table.url("new_foe"))
    page.get_by_label("Name").fill("Rats")
    page.select_option("[name=minor_injury]", "Nick")
    page.select_option("[name=major_injury]", "Gash")
    page.get_by_label("Kill", exact=True).fill("20")
    page.get_by_role("table", name="Chance of losing someone").get_by_text("100%").first.wait_for()
    page.get_by_text("Read the chosen cards").first.click()
    page.get_by_text("It stings.").wait_for()
    phone.check()
    with page.expect_navigation():
        page.get_by_label("Name").press("Enter")
    assert table.campaign.foes.get().kill == 20
