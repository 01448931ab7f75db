"""What holds for every form of play: nonsense is refused in words, and a second click does nothing."""

import pytest

from rolnegro.common.routes import of_features
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from tests.play.pages import errors_on, form_on
from tests.play.tour import PROSE, send
from tests.play.tours import TOURS

pytestmark = pytest.mark.django_db

PAGES_WITH_NO_FORM = {"scene", "combat_log", "direct_encounter", "request_results", "own_sheets", "own_hands"}
PAGES_WITH_NO_FORM |= {"case_at_hand", "case_entry_at_hand", "scene_map", "map_picture"}
NOT_PLAY = {
    "give_case_entry",
    "arrange_scene",
    "close_scene",
    "share_scene",
    "release_posts",
    "pause_encounter",
    "set_advancing",
}
NOT_PLAY |= {"publish", "discard_scene", "save_unpublished", "edit_unpublished", "discard_unpublished"}
NOT_PLAY |= {"fight_plan", "drop_fight_plan", "scene_banner", "reinforcing_gang"}
NOT_PLAY |= {"add_blank_map", "upload_map", "reuse_map", "mark_map", "undo_mark"}
NOT_PLAY |= {"change_map", "show_map", "remove_map"}
FREE_TEXT = {
    "title",
    "label",
    "reason",
    "body",
    "notes",
    "name",
    "first_name",
    "second_name",
    "name0",
    "name1",
}
FREE_TEXT |= {"stunt_text", "wish"}
SHORT_TEXT = FREE_TEXT - {"body", "notes"} | {"text0"}
NUMBERS = {
    "spend",
    "value",
    "difficulty",
    "round",
    "at",
    "first_at",
    "stop0",
    "gap1",
    "gap",
    "stunt",
    "rounds",
}
OPTIONAL = {"cast"}
HUGE = "9" * 30
TICKED = "on"  # Any other value ticks a box just as well.


def test_a_double_submit_acts_once():
    routes = set()
    for tour in TOURS:
        table, directions = tour.new_table(), set()
        for number, form in enumerate(tour.every_form(table)):
            first = send(table, form, form_key=number)
            once = table.everything()
            second = send(table, form._replace(dice=()), form_key=number)

            assert (first.status_code, second.status_code) == (302, 302), form
            assert (second.url, table.everything()) == (first.url, once), form
            routes.add(form.route)
            directions.update(form.args[1:] if form.route == "give_direction" else ())
        assert directions == set(tour.kind.presenter.directions)

    assert {tour.kind.code for tour in TOURS} == set(ENCOUNTER_KINDS)
    patterns = [route for one in of_features() for route in (*one.scene, *one.encounter)]
    assert (
        routes - {"new_scene", "play_card", "prompt"}
        == {one.name for one in patterns} - PAGES_WITH_NO_FORM - NOT_PLAY
    )


def nonsense_for(form):
    """Each field spoiled alone; then all but the texts, by a huge number and by being left out."""
    fields = [name for name, value in form.data.items() if name != "confirmed" and value != TICKED]
    yield from ({name: "a\0b"} for name in fields)
    if others := [name for name in fields if name not in FREE_TEXT | OPTIONAL]:
        yield dict.fromkeys(others, HUGE)
        yield from [] if form.may_be_blank else [dict.fromkeys(others)]
    yield from ({name: HUGE} for name in fields if name in NUMBERS and others[1:])
    yield from ({name: "x" * 501} for name in fields if name in SHORT_TEXT)


@pytest.mark.parametrize("tour", TOURS, ids=str)
def test_nonsense_is_refused_in_words_rolls_nothing_and_keeps_the_text(tour):
    table, tried = tour.new_table(), set()
    for form in tour.every_form(table):
        shape, before = (form.route, *form.data), table.everything()
        for nonsense in () if shape in tried else nonsense_for(form):
            response = send(table, form._replace(dice=()), **nonsense)
            assert response.status_code == 422, (form, nonsense)
            assert errors_on(response), (form, nonsense)
            for name, typed in (form.data | nonsense).items():
                assert typed != PROSE or form_on(response)[name] == PROSE, (form, nonsense)
        assert table.everything() == before, form
        tried.add(shape)
        assert send(table, form).status_code == 302, form
