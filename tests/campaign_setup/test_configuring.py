import pytest
from django.utils import translation

from combat.abilities import REQUIRED
from combat.cards import HouseRules, Limits
from combat.fight.state import Settings
from rolnegro.systems.gumshoe.abilities import ability_list
from rolnegro.systems.gumshoe.system import gumshoe_rules
from tests.campaigns.table import boxes, fresh
from tests.factories import make_character

SETTINGS = {
    "title": "Niebla",
    "synopsis": "A port in winter.",
    "rule_systems": ["group_fights", "sombra"],
    "order": "free",
    "strict_order": "on",
    "injury_limit": 4,
    "shock_limit": 2,
    "point_budget": 30,
}


def test_every_setting_is_saved(table):
    table.post_twice(table.gm, "campaign_settings", **SETTINGS)
    campaign = fresh(table.campaign)
    assert (campaign.title, campaign.synopsis) == ("Niebla", "A port in winter.")
    assert (gumshoe_rules(campaign).order, gumshoe_rules(campaign).point_budget) == ("free", 30)
    assert gumshoe_rules(campaign).fight_settings == Settings(True, False, HouseRules(Limits(4, 2)))
    assert boxes(table.get(table.gm, "campaign_settings"))["injury_limit"] == "4"


def test_an_empty_budget_is_no_budget(table):
    table.post(table.gm, "campaign_settings", **SETTINGS)
    table.post(table.gm, "campaign_settings", **SETTINGS | {"point_budget": ""})
    assert gumshoe_rules(fresh(table.campaign)).point_budget is None


@pytest.mark.parametrize(
    "bad", [{"injury_limit": 0}, {"point_budget": "many"}, {"order": "x"}, {"title": ""}]
)
def test_a_bad_setting_saves_nothing_and_keeps_the_text(table, bad):
    page = table.post(table.gm, "campaign_settings", **SETTINGS | bad)
    assert page.status_code == 422
    assert "A port in winter." in page.text
    assert fresh(table.campaign).synopsis == ""


def test_a_new_ability_can_be_drafted(table):
    table.post_twice(table.gm, "abilities", name="Tarot", group="focus")
    added = gumshoe_rules(fresh(table.campaign)).abilities[-1]
    assert (added.name, added.group) == ("Tarot", "focus")
    assert f"rating_{added.key}" in boxes(table.get(table.player, "new_draft"))


def test_an_ability_is_renamed_in_its_place(table):
    table.post_twice(table.gm, "edit_ability", "driving", name="Riding", group="focus")
    second = gumshoe_rules(fresh(table.campaign)).abilities[1]
    assert (second.key, second.name, second.group) == ("driving", "Riding", "focus")


def test_a_default_name_left_alone_is_still_translated(table):
    table.post(table.gm, "edit_ability", "driving", name="Driving", group="focus")
    assert gumshoe_rules(fresh(table.campaign)).all_abilities["driving"].custom_name == ""


def test_a_retired_ability_keeps_its_points_and_its_history(table):
    lourdes = make_character(table.gm, table.player, "Lourdes", driving=3)
    table.post(table.gm, "edit_ability", "driving", name="Driving", group="physical", retired="on")
    page = table.get(table.player, "character", lourdes.key).text
    assert "<dt>Driving</dt>" not in page
    assert "Driving rating +3" in page
    assert "is a retired ability" in table.post(table.gm, "abilities", name="Driving", group="focus").text
    table.post(table.gm, "edit_ability", "driving", name="Driving", group="physical")
    assert "<dt>Driving</dt>" in table.get(table.player, "character", lourdes.key).text


@pytest.mark.parametrize("route", [("abilities",), ("edit_ability", "driving")])
@pytest.mark.parametrize("name", ["Health", "first   AID", "Stéalth"])
def test_no_two_abilities_share_a_name(table, route, name):
    page = table.post(table.gm, *route, name=name, group="focus")
    assert "already has" in page.text
    assert boxes(page)["name"] == name


def test_nor_do_they_in_the_other_language(table, monkeypatch):
    class Health:
        def __str__(self):
            return {"en": "Health", "es": "Salud"}[translation.get_language()]

    monkeypatch.setitem(ability_list._DEFAULT_NAMES, "health", Health())
    assert "already has “Health”" in table.post(table.gm, "abilities", name="salud", group="focus").text


@pytest.mark.parametrize("key", REQUIRED)
def test_the_required_abilities_stay_as_they_are(table, key):
    assert table.post(table.gm, "edit_ability", key, name="X", group="focus", retired="on").status_code == 404
    assert table.url("edit_ability", key) not in table.get(table.gm, "abilities").text


def test_the_list_has_a_limit(table, monkeypatch):
    monkeypatch.setattr(
        "rolnegro.systems.gumshoe.abilities.actions.MOST_ABILITIES",
        len(gumshoe_rules(table.campaign).abilities),
    )
    assert "The limit is 11 abilities" in table.post(table.gm, "abilities", name="Tarot", group="focus").text
