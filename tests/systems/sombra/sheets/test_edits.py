from dataclasses import replace

import pytest

from rolnegro.campaigns.models import Campaign
from rolnegro.systems.sombra.catalogue.actions import save_gear
from rolnegro.systems.sombra.catalogue.models import Armour, Weapon
from sombra.effects import AmmoChange, ScoreChange
from sombra.gear import Ammunition, Grip, Repair
from sombra.rules import Rules
from sombra.sheets import Condition
from tests.characters.play import play
from tests.factories import by
from tests.play.table import text
from tests.systems.sombra.sheets.table import (
    FIVES,
    SHEET,
    SHOTGUN,
    VEST,
    adjust,
    form_of,
    inflict,
    sombra_of,
    template,
)


def opened(table, character, do, about=""):
    return form_of(table.get(table.gm, "adjust_sombra", character.key), do, about) | {"reason": "Because"}


def condition(character):
    return sombra_of(character).condition(Rules())


def test_scores_change_and_what_moved_meanwhile_stands(table, gunwoman):
    form = opened(table, gunwoman, "scores")
    play(by(table.gm), gunwoman, ScoreChange("will", 5, 2))
    del form["score_ambidextrous"]
    adjust(
        table, gunwoman, **form | {"score_strength": 7, "score_handguns": "", "score_primary_initiative": 13}
    )
    assert sombra_of(gunwoman).scores == FIVES | {"will": 2, "strength": 7, "primary_initiative": 13}
    history = text(table.get(table.player, "character", gunwoman.key))
    assert "Changed by the GM: Because" in history
    assert "Strength from 5 to 7" in history
    assert "Loses the quality “Ambidextrous”" in history


def test_a_score_that_moved_is_shown_before_it_is_overwritten(table, gunwoman):
    form = opened(table, gunwoman, "scores")
    play(by(table.gm), gunwoman, ScoreChange("will", 5, 2), ScoreChange("logic", 5, 6))
    refused = adjust(table, gunwoman, **form | {"score_will": 8})
    assert "Will is now “2”" in text(refused)
    assert sombra_of(gunwoman).scores["will"] == 2
    adjust(table, gunwoman, **form_of(refused, "scores"))
    assert sombra_of(gunwoman).scores == {**SHEET.scores, "will": 8, "logic": 6}


def test_a_first_sheet_needs_every_attribute_and_never_loses_one(table, lourdes):
    assert "needs every attribute" in text(adjust(table, lourdes, "scores", score_resistance=5))
    adjust(table, lourdes, "scores", **{f"score_{key}": 5 for key in FIVES})
    refused = adjust(table, lourdes, **opened(table, lourdes, "scores") | {"score_resistance": ""})
    assert "needs every attribute" in text(refused)
    assert sombra_of(lourdes).scores == FIVES


def test_a_template_gives_a_first_sheet_and_overwrites_none(table, lourdes):
    key = template(table)
    table.post_twice(table.gm, "adjust_sombra", lourdes.key, do="template", template=key, reason="Because")
    assert sombra_of(lourdes) == SHEET
    play(by(table.gm), lourdes, AmmoChange("a", "Old pistol", -1))
    assert adjust(table, lourdes, "template", template=key).status_code == 422
    assert sombra_of(lourdes).carried("a").loaded == 4


def test_gear_is_given_from_the_catalogue_and_taken_away(table, gunwoman):
    gun, vest = save_gear(by(table.gm), Weapon, SHOTGUN), save_gear(by(table.gm), Armour, VEST)
    adjust(table, gunwoman, "give", picked_gear=[gun, vest], spare=6, in_hand="on")
    sheet = sombra_of(gunwoman)
    [held] = [one for one in sheet.weapons if one.arms]
    assert (held.weapon, held.loaded, held.spare, sheet.armour) == (SHOTGUN, 2, 6, (VEST, VEST))
    adjust(table, gunwoman, "take", gear=[f"weapon {held.key}", "armour Vest"])
    assert sombra_of(gunwoman) == SHEET.with_weapon(replace(SHEET.carried("a"), grip=Grip.STOWED))


def test_a_weapon_is_changed_without_giving_back_the_rounds_fired_meanwhile(table, gunwoman):
    form = opened(table, gunwoman, "weapon", "a")
    play(by(table.gm), gunwoman, AmmoChange("a", "Old pistol", -2))
    assert "Rounds loaded is now “3”" in text(adjust(table, gunwoman, **form | {"loaded": 8}))
    adjust(
        table, gunwoman, **form | {"spare": 30, "ammunition": "piercing", "grip": "off", "repair": "jammed"}
    )
    gun = sombra_of(gunwoman).carried("a")
    assert (gun.loaded, gun.spare) == (3, 30)
    assert (gun.ammunition, gun.grip, gun.repair) == (Ammunition.PIERCING, Grip.OFF, Repair.JAMMED)
    assert "from 0 to 8 rounds" in text(
        adjust(table, gunwoman, **opened(table, gunwoman, "weapon", "a") | {"loaded": 9})
    )


def test_a_form_for_a_weapon_that_has_gone_keeps_its_reason(table, gunwoman):
    form = opened(table, gunwoman, "weapon", "b") | {"grip": "main", "reason": "She draws it"}
    adjust(table, gunwoman, "take", gear="weapon b")
    refused = adjust(table, gunwoman, **form)
    assert "no longer fits" in text(refused)
    assert form_of(refused, "weapon", "b")["reason"] == "She draws it"


def test_a_wound_is_staunched_and_healed(table, gunwoman):
    key = inflict(table, gunwoman, 10, "right_arm")
    assert sombra_of(gunwoman).carried("a").grip is Grip.DROPPED
    adjust(table, gunwoman, "staunch", wounds=key)
    adjust(table, gunwoman, "heal", wounds=key, points=4)
    [wound] = sombra_of(gunwoman).felt
    assert (wound.lost, wound.bleeds_every, wound.treated) == (6, 0, False)
    later = inflict(table, gunwoman, 2)
    adjust(table, gunwoman, "heal", wounds=key)
    assert [one.key for one in sombra_of(gunwoman).wounds] == [later]


def test_someone_knocked_out_is_brought_round(table, gunwoman):
    inflict(table, gunwoman, 10, "head", lethal="")
    assert condition(gunwoman) is Condition.UNCONSCIOUS
    adjust(table, gunwoman, **opened(table, gunwoman, "wake"))
    assert condition(gunwoman) is Condition.UP


def test_a_death_is_confirmed_only_for_the_dying_and_can_be_taken_back(table, gunwoman):
    assert "someone who is dying" in text(adjust(table, gunwoman, "die"))
    inflict(table, gunwoman, 15)
    adjust(table, gunwoman, **opened(table, gunwoman, "die"))
    assert condition(gunwoman) is Condition.DEAD
    adjust(table, gunwoman, **opened(table, gunwoman, "reprieve"))
    assert condition(gunwoman) is Condition.DYING


@pytest.mark.parametrize(
    ("bad", "why"),
    [
        ({"reason": " "}, "required"),
        ({"damage": 0}, "greater than or equal to 1"),
        ({"hidden": 7}, "the damage, which is 6"),
        ({"location": "tail"}, "no longer on offer"),
    ],
)
def test_a_bad_wound_is_refused(table, gunwoman, bad, why):
    refused = adjust(table, gunwoman, "inflict", **{"location": "chest", "damage": 6} | bad)
    assert (refused.status_code, sombra_of(gunwoman)) == (422, SHEET)
    assert why in text(refused)


def test_it_goes_on_to_next(table, gunwoman):
    client, url = table.get(table.gm, "panel").client, table.url("adjust_sombra", gunwoman.key)
    form = {"do": "inflict", "location": "chest", "damage": 1, "reason": "Because"}
    assert client.post(f"{url}?next={table.url('panel')}", form).url == table.url("panel")
    assert client.post(url, form).url == url


def test_a_rule_set_that_is_off_has_no_sheet_and_no_forms(table, gunwoman):
    def shown(*route):
        return text(table.get(table.gm, *route))

    Campaign.objects.update(rule_systems=["group_fights"])
    assert "Stamina" not in shown("character", gunwoman.key) + shown("panel")
    assert "Coordination" not in shown("new_character")
    assert table.get(table.gm, "adjust_sombra", gunwoman.key).status_code == 404
    Campaign.objects.update(rule_systems=["sombra"])
    assert "Cards in hand" not in shown("character", gunwoman.key)
    assert "Pushes" not in shown("panel")
    assert "Athletics" not in shown("new_character") + shown("new_draft")
    assert table.get(table.gm, "adjust_character", gunwoman.key).status_code == 404
