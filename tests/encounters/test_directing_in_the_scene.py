"""The GM directs every kind of encounter from its scene, and stays there."""

import pytest

from tests.play.pages import form_on
from tests.play.table import GM


@pytest.fixture(params=["fight", "gunfight", "chase"])
def playing(request):
    return request.getfixturevalue(request.param)


def scene(table, who=GM):
    return table.get(who, "scene", table.scene)


def test_a_ruling_an_ending_and_its_undoing_all_come_back_to_the_scene(playing):
    def press(route, *args, **typed):
        form = form_on(scene(playing), playing.url(route, playing.fight, *args))
        assert playing.send(GM, route, playing.fight, *args, **form | typed).url == playing.url(
            "scene", playing.scene
        )

    playing.propose("Greta", "Niebla", "1")
    press("rule_on_modifier", playing.sight.proposals[0].key)
    ending = playing.url("end_encounter", playing.fight)
    assert (ending in scene(playing).text, ending in scene(playing, "Greta").text) == (True, False)
    playing.do(GM, "end_encounter", playing.fight, costs="keep")
    assert "board-" not in scene(playing, "Greta").text
    press("undo")
    assert not playing.sight.is_over


def test_a_finished_encounter_leaves_the_scene_with_the_next_post(fight):
    fight.do(GM, "end_encounter", fight.fight, costs="keep")
    fight.post("Greta", "Vámonos.")
    assert "Undo the latest step" not in fight.read(GM)


def test_each_command_loads_as_a_fold_that_posts_to_its_own_page(playing):
    directions = playing.sight.kind.presenter.directions.items()
    names = [name for name, form in directions if form.applies(playing.sight)]
    routes = [("end_encounter",), ("add_modifier",), *(("give_direction", name) for name in names)]
    for route, *args in routes:
        address = playing.url(route, playing.fight, *args)
        fold = playing.client(GM).get(address, headers={"As-Fold": "1"})
        assert 'id="form-fold"' in fold.text
        assert form_on(fold, address)


@pytest.mark.parametrize("route", ["close_phase", "undo"])
def test_a_tap_from_a_stale_tab_is_refused_on_the_scene_itself(turns, route):
    stale = form_on(scene(turns), turns.url(route, turns.fight))
    turns.close_phase(dice=[6, 6])
    before, address = turns.everything(), turns.url("scene", turns.scene)
    answer = turns.send(GM, route, turns.fight, headers={"Live-Page": address}, **stale)
    assert (answer["Live-Location"], turns.everything()) == (address, before)
    assert "notice--error" in answer.text
