"""Turns and rounds on the map, and the tokens and doors that follow them."""

import re

import pytest

from rolnegro.campaigns.models import Membership
from rolnegro.encounters.models import Encounter
from rolnegro.maps import actions
from rolnegro.maps.layout import Point
from rolnegro.maps.marking.actions import rescale
from rolnegro.maps.models import MapChange
from tests.factories import by
from tests.maps.bank import DOOR, change_map
from tests.play.pages import errors_on, form_on, options_on
from tests.play.table import GM, text
from tests.systems.sombra.gunfights.on_map.robbery import (
    BEHIND_THE_COUNTER,
    FOG,
    STANDS,
    preview,
    set_the_scene,
    the_map,
    tokens,
)
from tests.systems.sombra.gunfights.table import SMG, THUGS
from tests.transfer.archive.files import exported, imported


def shot(table, **data):
    return preview(table, "Greta", what0="shoot:a", target0=table.keys["Matón 1"], **data)


def test_a_point_or_a_named_place_gives_the_odds_from_there(robbery):
    assert "Matón 1 6 m · well covered" in text(shot(robbery))
    assert "9,5/20" in options_on(shot(robbery), "go_to")
    flanking = text(shot(robbery, go_to=BEHIND_THE_COUNTER))
    assert re.search(r"A run of 8 m\..*Matón 1 3 m \d+", flanking)
    assert "A step of 2 m." in text(shot(robbery, go_to="4,5"))
    assert "is in the way of Matón 1" in text(shot(robbery, go_to="13,1"))


def test_a_declared_move_is_drawn_round_the_walls(robbery):
    robbery.answer("Greta", "declare", go_to="13,1")
    page = robbery.get(GM, "scene", robbery.scene).text
    *_, bend, end = re.search(r'fight-map__way" d="M([^"]+)', page)[1].split()
    assert end == "13,1"
    assert float(bend.split(",")[0]) == pytest.approx(DOOR.start.x, abs=1)


@pytest.mark.parametrize("burst", ["spread", "sweep"])
def test_a_burst_warns_of_a_friend_who_has_come_into_it(robbery, burst):
    warning = "Lourdes is in the way of this burst"
    choices = {"what0": f"{burst}:a", "target0": [robbery.keys["Matón 1"], robbery.keys["Matón 2"]]}
    before = preview(robbery, "Greta", **choices)
    assert warning not in text(before)

    robbery.place(robbery.keys["Lourdes"], point="9,5.5")
    page = preview(robbery, "Greta", **choices)
    assert warning in text(page)
    assert f'map__token--chosen" data-token="{robbery.keys["Lourdes"]}"' in page.text
    prompt, seen = robbery.prompt("Greta", "declare"), form_on(before)["odds_seen"]
    asked_again = robbery.rebuffed("Greta", "prompt", prompt, odds_seen=seen, **choices)
    assert warning in text(asked_again)
    robbery.answer("Greta", "declare", odds_seen=form_on(asked_again)["odds_seen"], **choices)


def test_a_gangs_burst_warns_of_a_friend_in_the_way_of_any_member(armed):
    for thug in THUGS:
        armed.change(thug, weapons=(SMG,))
    set_the_scene(armed, STANDS | {"Matón 1": (4, 6), "Matón 2": (6, 6)})
    armed.start(on_map="on")
    burst = {"what0": "sweep:a", "target0": [armed.keys["Greta"], armed.keys["Lourdes"]], "preview": "1"}

    def warnings(*gang):
        who = [armed.keys[name] for name in gang]
        page = armed.send(GM, "give_direction", armed.fight, "declare", who=who, round=1, **burst)
        return re.findall(r"(Matón \d) is in the way of this burst", text(page))

    assert (warnings("Matón 1"), warnings(*THUGS)) == ([], ["Matón 1"])


def test_a_destination_is_told_by_the_places_that_its_reader_sees(armed):
    set_the_scene(armed, **FOG)
    armed.start(on_map="on")
    armed.answer("Greta", "declare", go_to="9,2")
    for reader in ("Greta", "Lourdes", GM):
        assert "Run to a point 3 m north of Tills" in armed.read(reader)
        assert re.search(r"Who is going where Greta ?: 3 m north of Tills", armed.read(reader))

    armed.answer("Greta", "declare", go_to="17,5")
    assert "Run to a point by Safe" in armed.read(GM)
    own, friends = armed.read("Greta"), armed.read("Lourdes")
    assert "Run to a point 8 m east of Tills" in own
    assert "Run to a point on the map" in friends
    assert "Who is going where" not in friends
    assert "Safe" not in own + friends


def test_a_point_off_the_map_is_refused_and_the_words_are_kept(robbery):
    prompt = robbery.prompt("Greta", "declare")
    page = robbery.rebuffed("Greta", "prompt", prompt, go_to="99,5", body="Corro.")
    assert "outside the map" in errors_on(page)
    assert form_on(page)["body"] == "Corro."


def test_tokens_and_doors_follow_a_round_and_its_undo_but_not_one_that_is_held(robbery):
    before = the_map(robbery)
    robbery.answer("Greta", "declare", go_to="14,5")
    assert form_on(robbery.get("Greta", "prompt", robbery.prompt("Greta", "declare")))["go_to"] == "14,5/20"
    robbery.resolve(choice="hold")
    assert the_map(robbery) == before

    robbery.publish()
    after = the_map(robbery)
    assert (tokens(robbery)["Greta"], after.open_doors) == ((14, 5), {DOOR.key})
    posted = MapChange.objects.latest("pk")
    robbery.undo()
    assert the_map(robbery) == before
    assert posted.after.unfiltered_state == after
    assert posted.post.entry.encounter.key == robbery.fight


def test_the_gm_moves_someone_and_a_door_decides_the_shot(robbery):
    robbery.place(robbery.keys["Matón 1"], point="17,5")
    assert tokens(robbery) == STANDS | {"Matón 1": (17, 5)}
    assert robbery.keys["Matón 1"] not in options_on(preview(robbery, "Greta", what0="shoot:a"), "target0")
    change_map(robbery.members[GM], robbery.scene, layout=the_map(robbery).with_open_doors({DOOR.key}).layout)
    assert robbery.keys["Matón 1"] in options_on(preview(robbery, "Greta", what0="shoot:a"), "target0")


def test_whoever_flees_leaves_the_map_which_is_the_scenes_again_at_the_end(robbery):
    assert 'id="scene-map"' not in robbery.get(GM, "scene", robbery.scene).text
    robbery.order("quit", "Matón 1", "Matón 2", how="fled")
    assert set(tokens(robbery)) == {"Greta", "Lourdes"}
    page = robbery.get(GM, "scene", robbery.scene).text
    assert ('id="scene-map"' in page, page.count("<map-viewer")) == (True, 1)
    robbery.undo()
    assert tokens(robbery) == STANDS


def test_the_gm_moves_an_onlookers_token_on_the_maps_page_and_a_fighters_on_the_board(robbery):
    where, onlooker = (robbery.scene, robbery.view.map_key), robbery.recruit("El cajero")
    actions.add_token(by(robbery.members[GM]), *where, Point(9, 9), character=onlooker, hidden=False)
    robbery.do(GM, "change_map", *where, do="place", token=onlooker, at="3,3")
    assert tokens(robbery)["El cajero"] == (3, 3)
    page = robbery.rebuffed(GM, "change_map", *where, do="place", token=robbery.keys["Greta"], at="3,3")
    assert "from its board" in errors_on(page)


@pytest.mark.parametrize(
    ("change", "reason"),
    [(actions.remove_map, "has been removed"), (lambda *where: rescale(*where, 2), "scale has changed")],
)
def test_a_fight_is_not_taken_up_again_on_other_ground(robbery, change, reason):
    map_key = robbery.view.map_key
    robbery.order("quit", "Matón 1", "Matón 2", how="fled")
    change(by(robbery.members[GM]), robbery.scene, map_key)
    assert reason in text(robbery.rebuffed(GM, "undo", robbery.fight, entry=robbery.sight.undoable.key))


def test_a_fight_that_is_taken_up_again_shows_its_map_again(robbery):
    robbery.order("quit", "Matón 1", "Matón 2", how="fled")
    change_map(robbery.members[GM], robbery.scene, is_shown=False)
    robbery.undo()
    assert the_map(robbery).is_shown


def test_the_fight_goes_on_in_a_copy_from_the_archive(robbery):
    robbery.answer("Greta", "declare", go_to="14,5")
    copy = robbery.campaign = imported(exported(robbery.campaign, by=robbery.members[GM]))
    Membership.objects.filter(role="gm", campaign=copy).update(user=robbery.members[GM].user)
    encounter = Encounter.objects.get(scene__campaign=copy)
    robbery.do(GM, "resolve_round", encounter.key, round=1)
    robbery.scene, robbery.keys = encounter.scene.key, dict(copy.characters.values_list("name", "key"))
    assert tokens(robbery) == STANDS | {"Greta": (14, 5)}
    assert len(the_map(robbery).open_doors) == 1
    assert copy.covers.filter(key=the_map(robbery).layout.cover[0].kind).exists()


def test_the_book_does_not_repeat_a_map_on_which_nothing_has_moved(robbery):
    robbery.resolve()
    robbery.do(GM, "end_encounter", robbery.fight, costs="keep")
    book = robbery.get("Greta", "printable_book", eyes="own", dice="on")
    assert book.text.count('class="posted-map"') == 1
