"""The board: who stands where, behind what, and how hurt."""

import html
import re
from unittest import mock

from sombra.gunfight import ground
from sombra.gunfight.advice import Adviser
from tests.play.pages import form_on
from tests.play.table import GM
from tests.sombra.gunfight.street import WALL, Street, person
from tests.systems.sombra.gunfights.table import HIT


def test_groups_go_along_the_line_facing_the_nearest_enemy_and_leave_out_the_unseen():
    street = Street(ana=person(), bea=person(), thug=person(), sniper=person(), hidden=["sniper"])
    street.place("bea", 26, WALL).place("sniper", 8)

    def line(*known):
        found = ground.groups(street.view(*known))
        return [([one.key for one in group.members], group.gap, group.faces_back) for group in found]

    assert line("ana") == [(["ana"], 0, False), (["thug"], 20, False), (["bea"], 6, True)]
    assert line()[:3] == [(["ana"], 0, False), (["sniper"], 8, True), (["thug"], 12, False)]


def test_wounds_are_seen_by_all_and_hit_points_by_their_player_and_the_gm(standoff):
    standoff.shoot("Greta", "Matón 1")
    standoff.resolve(HIT)
    assert "Greta 15 of 15 HP 29 rounds loaded" in standoff.read("Greta")
    assert standoff.read("Lourdes").count("of 15 HP") == 1
    assert "Chest (light)" in standoff.read("Lourdes")
    assert "8 of 15 HP" in standoff.read(GM)


def test_each_of_the_gms_links_opens_the_form_of_its_own_fighter_or_side(gunfight):
    page = gunfight.get(GM, "scene", gunfight.scene).text
    links = [html.unescape(one) for one in re.findall(r'href="([^"]*about=[^"]*)"', page)]
    pages = {link: gunfight.client(GM).get(link) for link in links}
    assert [one.status_code for one in pages.values()] == [200] * 9
    thug = gunfight.keys["Matón 2"]
    [declaring] = [one for link, one in pages.items() if "declare" in link and link.endswith(thug)]
    assert form_on(declaring)["who"] == [thug]


def test_the_gms_scene_works_out_no_odds_for_forms_that_are_closed(gunfight):
    with mock.patch.object(Adviser, "target_options", side_effect=AssertionError):
        assert "Declare for your characters" in gunfight.read(GM)
