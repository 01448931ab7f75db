import re

import pytest

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.history import ACTIONS_A_PAGE
from sombra.effects import Examined
from sombra.harm import bleed
from sombra.rules import Rules
from tests.access.visits import ONE_USE, rolled_back
from tests.campaigns.rules import sombra_with
from tests.characters.play import play
from tests.factories import by, make_character
from tests.play.table import text
from tests.systems.sombra.sheets.table import adjust, inflict, pass_time, sombra_of


def read(table, member, character):
    return text(table.get(member, "character", character.key))


def test_the_sheet_shows_scores_gear_and_wounds(table, gunwoman):
    inflict(table, gunwoman, 6, "left_leg")
    inflict(table, gunwoman, 2, "head", lethal="")
    page = read(table, table.player, gunwoman)
    for part in (
        "Stamina 7/15 Life 9/15",
        "Left leg: light wound, 6 points Bleeds a point every 16 rounds · +5 when moving",
        "Head: trivial blow, 2 points",
        "Old pistol In hand Loaded: 5 of 8 · spare: 10 · ammunition: normal",
        "Vest Protection 6: chest, abdomen",
        "Strength 5 (15)",
        "Handguns + Coordination 9 14",
        "primary 10, secondary 5",
    ):
        assert part in page
    assert "Apparent" not in page
    assert "Old pistol" not in read(table, table.other, gunwoman)


def test_two_games_that_differ_in_a_hidden_wound_give_the_player_the_same_pages(table, gunwoman):
    def game(damage, unfelt):
        with rolled_back():
            inflict(table, gunwoman, damage, hidden=damage - 5)
            for _ in range(unfelt):
                key = inflict(table, gunwoman, 1, "head", hidden=1, reason="A splinter")
                play(by(table.player), gunwoman, Examined("somebody", key))
                adjust(table, gunwoman, "heal", wounds=key, reason="It closes")
            pass_time(table, [gunwoman], 16)
            answers = [
                table.get(table.player, "character", gunwoman.key),
                table.get(table.player, "characters"),
                table.get(table.player, "ready_weapons", gunwoman.key),
                table.post(table.player, "ready_weapons", gunwoman.key, main="c", off="a"),
            ]
            return [re.sub(r"<time.*?</time>", "", ONE_USE.sub("", one.text)) for one in answers]

    assert game(5, 0) == game(10, ACTIONS_A_PAGE // 2)


def test_the_gm_reads_the_truth_beside_what_is_felt_and_one_line_when_they_agree(table, gunwoman):
    inflict(table, gunwoman, 2, "head")
    inflict(table, gunwoman, 10, hidden=7)
    page = read(table, table.gm, gunwoman)
    assert "Stamina 3/15 Life 3/15 Apparent stamina 10, life 10" in page
    assert "Felt as chest: trivial wound, 3 points" in page
    history = page.partition("History")[2]
    assert history.count("Head: trivial wound, 2 points") == 1
    assert "Chest: grave wound, 10 points (the hidden truth)" in history
    assert "Chest: trivial wound, 3 points (as it is felt)" in history
    assert "grave" not in read(table, table.player, gunwoman)


@pytest.mark.parametrize("how", ["the GM reveals it", "a lower RES brings her down"])
def test_a_hidden_wound_comes_to_light(table, gunwoman, how):
    key = inflict(table, gunwoman, 10, hidden=10)
    assert "No wounds." in read(table, table.player, gunwoman)
    if "reveals" in how:
        adjust(table, gunwoman, "reveal", wounds=key)
    else:
        adjust(table, gunwoman, "scores", seen_score_resistance=5, score_resistance=3)
    assert "Chest: grave wound, 10 points" in read(table, table.player, gunwoman)


def test_the_campaigns_share_is_hidden_unless_the_gm_says_otherwise(table, gunwoman):
    Campaign.objects.update(**sombra_with(hidden_share=50))
    inflict(table, gunwoman, 4)
    inflict(table, gunwoman, 6, hidden=0)
    assert sorted(wound.damage for wound in sombra_of(gunwoman).felt) == [2, 6]


def test_a_medic_sees_the_wounds_examined_and_nothing_else(table, gunwoman):
    medic = make_character(table.gm, table.other, "Héctor")
    key = inflict(table, gunwoman, 10, hidden=7)
    assert "wound" not in read(table, table.other, gunwoman).lower()
    play(by(table.other), gunwoman, Examined(medic.key, key))
    inflict(table, gunwoman, 2, "head")
    page = read(table, table.other, gunwoman)
    assert "Chest: grave wound, 10 points" in page
    assert not any(other in page for other in ("Head", "Felt as", "Old pistol", "/15", "History"))
    assert "grave" not in read(table, table.spectator, gunwoman) + read(table, table.player, gunwoman)
    assert "Héctor examines a wound" in read(table, table.gm, gunwoman)


def test_a_clock_that_only_ticks_takes_no_room_in_the_history(table, gunwoman):
    inflict(table, gunwoman, 5)
    for _ in range(ACTIONS_A_PAGE + 1):
        play(by(table.gm), gunwoman, *bleed(sombra_of(gunwoman), 1, Rules()), reason="A round")
    for member in (table.gm, table.player):
        page = read(table, member, gunwoman)
        assert (page.count("A round"), page.count("Chest: loses 1 point")) == (1, 1)
        assert "Earlier changes" not in page
