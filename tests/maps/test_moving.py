"""A move goes out with a post, which then shows the map as it was."""

from unittest import mock

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rolnegro.maps import hooks
from rolnegro.scenes.actions.readdressing import move_post
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from tests.access.visits import ONE_USE, cursor_of, rolled_back
from tests.factories import by
from tests.play.table import GM, text

MOVED = "On the map: Greta moved"


def refusal(bank, who="Greta", **data):
    form = {"body": "Avanzo.", "speaker": bank.keys[who], "reach": "everyone", "move_to": "9,5"} | data
    return bank.rebuffed(who, "new_post", bank.scene, **form)


def test_a_post_shows_the_map_as_it_was_and_as_its_reader_saw_it(bank):
    post = bank.move("Greta", "9,5")
    bank.move("Greta", "3,3")
    bank.change(has_fog=False)

    assert bank.where("Greta", seen_by="Lourdes") == (3, 3)
    assert bank.read("Lourdes").count(MOVED) == 2
    assert "Greta: by Tills" in bank.read("Lourdes", "posted_map", post)
    assert "Guard" not in bank.read("Lourdes", "posted_map", post)
    assert "Guard" in bank.read("Greta", "posted_map", post)


@pytest.mark.parametrize(
    ("who", "data", "message"),
    [
        ("Lourdes", {"move_to": "17,5"}, "You cannot see that point."),
        ("Greta", {"move_to": "21,5"}, "That point is outside the map."),
        ("Greta", {"move_to": "nan,5"}, "Tap a point on the map"),
        ("Greta", {"reach": "gm"}, "it cannot go with a private post"),
        ("Greta", {"body": ""}, "Write a few words for everyone"),
    ],
)
def test_a_refused_move_says_why_and_moves_nobody(bank, who, data, message):
    before = bank.view()
    assert message in text(refusal(bank, who, **data))
    assert bank.view() == before


def test_a_refused_post_keeps_its_words_and_its_tapped_point(bank):
    page = refusal(bank, move_to="4.5,2", reach="gm").text
    assert "Avanzo." in page
    assert '<option value="4.5,2/20" selected>' in page


@pytest.mark.parametrize(
    ("change", "message"),
    [({"is_shown": False}, "no longer has that map"), ({"tokens": ()}, "not on the map")],
)
def test_a_move_that_the_gm_has_overtaken_can_be_dropped(bank, change, message):
    bank.change(**change)
    assert "Move to" not in bank.read("Greta")
    assert message in (page := text(refusal(bank)))
    assert "Stay put" in page
    bank.post("Greta", "Me quedo.", move_to="")


def test_an_encounter_that_holds_the_map_has_its_board_and_its_characters(bank):
    with mock.patch.object(hooks, "HOLDS_THE_MAP", [lambda _access: {bank.keys["Greta"]}]):
        assert "The bank" not in bank.read("Greta")
        assert "Move as a part of your turn" in text(refusal(bank))
        bank.rebuffed(GM, "change_map", bank.scene, bank.map, do="remove", token=bank.keys["Greta"])
        bank.rebuffed(GM, "show_map", bank.scene, bank.map, status=302)
        bank.rebuffed(GM, "remove_map", bank.scene, bank.map)
        bank.tap("place", token="guard", at="15,5")
    assert bank.where("Guard") == (15, 5)


def test_a_hidden_token_moves_with_a_private_post(bank):
    bank.tap("hide", token=bank.keys["Greta"])
    bank.move("Greta", "9,5", reach="named", recipients=[bank.keys["Lourdes"]])
    assert (bank.where("Greta"), bank.where("Greta", seen_by="Lourdes")) == ((9, 5), None)
    assert MOVED in bank.read("Greta")
    assert MOVED not in bank.read("Lourdes")


def test_a_move_under_the_fog_leaves_an_outsider_a_post_like_any_other(bank):
    bank.tap("place", token=bank.keys["Greta"], at="15,5")

    bank.client("Greta"), bank.client("Lourdes")  # They sign in outside what is rolled back.

    def seen_after(move):
        with rolled_back():
            post = bank.move("Greta", move)
            page = bank.get("Lourdes", "scene", bank.scene).text
            article = page[page.index(f'<article id="post-{post}"') : page.rindex("</article>")]
            after_its_time = article[article.index("</header>") :].replace(post, "")
            status = bank.get("Lourdes", "posted_map", post).status_code
            bank.do("Greta", "delete_post", post)
            return after_its_time, status, ONE_USE.sub("", bank.read("Lourdes"))

    assert seen_after("18,8") == seen_after("")


def test_the_cursor_moves_only_with_the_readers_own_view(bank):
    def cursors():
        return [cursor_of(bank.get(who, "scene", bank.scene).text) for who in ("Greta", "Lourdes")]

    greta, lourdes = cursors()
    bank.tap("place", token="guard", at="15,2")
    assert (cursors()[0] != greta, cursors()[1]) == (True, lourdes)
    bank.tap("open", door="door")
    assert cursors()[1] != lourdes


def test_a_post_that_is_moved_to_another_scene_leaves_its_map_behind(bank):
    post = bank.move("Greta", "9,5")
    other = open_scene(by(bank.members[GM]), SceneSetup("La calle", list(bank.keys.values())))
    bank.do(GM, "reuse_map", other, source=bank.map)
    move_post(by(bank.members[GM]), post, other)
    assert MOVED not in bank.read("Lourdes", "scene", other)
    assert bank.get("Lourdes", "posted_map", post).status_code == 404


def test_a_page_takes_no_query_and_no_drawing_for_each_move(bank):
    def cost(route, *args, **query):
        bank.get("Lourdes", route, *args, **query)
        with CaptureQueriesContext(connection) as queries:
            page = bank.get("Lourdes", route, *args, again=1, **query).text
        return len(queries), page.count('class="map__drawing')

    bank.move("Greta", "3,3")
    scene, book = cost("scene", bank.scene), cost("printable_book", eyes="own")
    for x in 4, 5, 6:
        bank.move("Greta", f"{x},3")
    assert cost("scene", bank.scene) == scene
    assert cost("printable_book", eyes="own") == (book[0], 4)


def test_a_scene_with_no_map_takes_no_query_for_one(table):
    table.post("Greta", "Llueve.")
    with CaptureQueriesContext(connection) as queries:
        table.read("Greta"), table.read(GM), table.read("Greta", "printable_book", eyes="own")
    assert not [one for one in queries if '"maps_' in one["sql"]]
