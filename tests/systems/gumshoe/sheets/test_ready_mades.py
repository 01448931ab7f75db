from dataclasses import replace

import pytest
from django.utils import translation

from combat.abilities import DEFAULTS, REQUIRED
from combat.budgets import within
from combat.new_characters import cost
from rolnegro.characters.new_sheets import drafted
from rolnegro.systems.gumshoe.sheets.ready_mades import ready_mades
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import GUMSHOE, gumshoe_rules
from tests.campaigns.rules import BOTH, change_gumshoe


def test_the_six_cost_the_same_and_can_all_fight():
    six = ready_mades()
    assert len({one.code for one in six}) == len({one.name for one in six}) == 6
    for one in six:
        assert cost(one.ratings) == 44
        assert set(REQUIRED) <= set(one.ratings) <= set(DEFAULTS)


def test_they_are_written_in_both_languages():
    with translation.override("en"):
        english = ready_mades()
    with translation.override("es"):
        for one, other in zip(english, ready_mades(), strict=True):
            assert one.trade != other.trade
            assert one.description != other.description
            assert not set(one.investigative) & set(other.investigative)


def test_ratings_shrink_in_proportion_to_any_budget_and_never_grow():
    assert within({"fighting": 10, "health": 5, "stealth": 1}, 7) == {
        "fighting": 4,
        "health": 2,
        "stealth": 1,
    }
    for one in ready_mades():
        assert within(one.ratings, None) == one.ratings
        for budget in range(50):
            fitted = within(one.ratings, budget)
            assert cost(fitted) == min(budget, 44)
            assert all(0 <= fitted[ability] <= rating for ability, rating in one.ratings.items())


def as_filled(page):
    return {field.name: field.value() for field in page.context["form"] if field.value() is not None}


def test_a_player_sends_one_untouched_whatever_the_campaigns_rules(table):
    campaign = table.campaign
    abilities = tuple(replace(one, retired=one.key == "driving") for one in gumshoe_rules(campaign).abilities)
    change_gumshoe(campaign, ability_list=abilities, point_budget=20)
    campaign.rule_systems = BOTH
    campaign.save()
    page = table.get(table.player, "new_draft", ready="driver")
    assert table.post(table.player, "new_draft", send="", **as_filled(page)).status_code == 302
    charo = campaign.characters.get()
    assert (charo.name, charo.awaits_approval, len(charo.investigative)) == ("Charo Ugarte", True, 4)
    assert cost(drafted(charo, GUMSHOE)) == 20
    assert "driving" not in drafted(charo, GUMSHOE)


def test_the_gm_adds_one_and_only_those_who_know_of_it_see_it_taken(table):
    page = table.get(table.gm, "new_character", ready="boxer")
    table.post(table.gm, "new_character", **as_filled(page))
    assert sheet_of(table.campaign.characters.get(name="Fermín Baeza")).points("fighting") == 10
    assert "Already in the campaign" in table.get(table.gm, "new_character").text
    assert "Already in the campaign" not in table.get(table.player, "new_draft").text


@pytest.mark.parametrize(("code", "group_fights"), [("nobody", True), ("boxer", False)])
def test_one_that_is_not_on_offer_leaves_the_form_blank(table, code, group_fights):
    table.campaign.rule_systems = BOTH if group_fights else ["sombra"]
    table.campaign.save()
    page = table.get(table.player, "new_draft", ready=code)
    assert "name" not in as_filled(page)
    assert ("Fermín Baeza" in page.text) is group_fights
