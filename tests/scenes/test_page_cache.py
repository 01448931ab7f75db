"""A remembered page is the page that would be drawn now, for this reader."""

import random
import re
from datetime import timedelta
from unittest import mock

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from rolnegro.campaigns.models import Role
from rolnegro.common.caches.memory import Memory
from rolnegro.scenes.models import Post
from tests import editions
from tests.access.visits import ONE_USE, cursor_of
from tests.pace.moving_time import MONDAY, stopped_clock
from tests.play.table import GM, Table

pytestmark = pytest.mark.django_db

POLL = {"HX-Request": "true"}


@pytest.fixture
def table():
    return Table()


def page(table, who, *where):
    response = table.get(who, *(where or ("scene", table.scene)))
    return response.status_code, ONE_USE.sub(r"\1", response.text)


def drawn_afresh(table, who, *where):
    with (
        mock.patch.object(Memory, "recall", return_value=None),
        mock.patch.object(Memory, "keep", lambda *all: all[2]),
    ):
        return page(table, who, *where)


def queries_for(ask):
    with CaptureQueriesContext(connection) as queries:
        response = ask()
    return response.status_code, len(queries)


def poll(table, who, seen):
    return table.client(who).get(table.url("scene", table.scene), {"seen": seen}, headers=POLL)


def latest():
    return Post.unfiltered.filter(voice="character").latest("pk").key


def test_whatever_happens_each_reader_gets_the_page_that_would_be_drawn_for_them(table):
    table.configure(pace_hours=24)
    table.seat("Mirón", Role.SPECTATOR)
    greta, lourdes = table.keys.values()
    with stopped_clock() as clock:
        table.start()
        steps = [
            lambda: table.post("Greta", "Entro, @Lourdes."),
            lambda: table.post("Greta", "Llevo un arma.", reach="gm"),
            lambda: table.do(GM, "reveal_post", latest()),
            lambda: table.do("Greta", "delete_post", latest()),
            lambda: table.post(GM, "Huele a gas.", reach="named", recipients=[lourdes]),
            lambda: table.propose("Lourdes", "Niebla", "1"),
            lambda: table.set_pools("Greta", fighting=2),
            lambda: clock.tick(table, 3, 3, hours=25),
            lambda: table.undo(),
            lambda: table.restage("Greta"),
            lambda: table.do(GM, "hand_over", greta, player=table.members["Lourdes"].key),
        ]
        scene, log = ("scene", table.scene), ("combat_log", table.fight)
        visits = [
            (GM, scene),
            (GM, ["panel"]),
            ("Greta", scene),
            ("Greta", log),
            ("Lourdes", scene),
            ("Mirón", scene),
        ]
        order = random.Random(9)
        for step in steps:
            step()
            for who, where in order.sample(visits, len(visits)):
                page(table, who, *where)  # It shows what is new, and marks it as read.
                page(table, who, *where)
                assert page(table, who, *where) == drawn_afresh(table, who, *where), (steps.index(step), who)


def test_an_unchanged_page_and_an_empty_poll_read_no_part_of_the_game(table):
    table.post("Greta", "Entro.")
    seen = cursor_of(page(table, "Greta")[1])
    # The session, the account and the seat; for a page, the unread marks too.
    assert queries_for(lambda: table.get("Greta", "scene", table.scene)) == (200, 4)
    assert queries_for(lambda: poll(table, "Greta", seen)) == (204, 3)


def test_a_poll_finds_what_is_new_for_its_reader_alone(table):
    seen = {who: cursor_of(page(table, who)[1]) for who in ("Greta", "Lourdes")}
    table.post(GM, "Huele a gas.", reach="named", recipients=[table.keys["Greta"]])
    for _again in range(2):
        assert "Huele a gas." in poll(table, "Greta", seen["Greta"]).text
        assert poll(table, "Lourdes", seen["Lourdes"]).status_code == 204


def test_someone_removed_from_the_table_gets_neither_page_nor_poll(table):
    seen = cursor_of(page(table, "Greta")[1])
    table.do(GM, "remove_member", table.members["Greta"].key)
    assert page(table, "Greta")[0] == poll(table, "Greta", seen).status_code == 404


def test_a_gm_who_views_as_a_character_is_not_given_their_own_page(table):
    table.post(GM, "Es una trampa.", reach="gm")
    assert "Es una trampa." in table.read(GM)
    table.do(GM, "view_as", character=table.keys["Greta"])
    assert "Es una trampa." not in table.read(GM)


def test_what_was_drawn_for_a_head_request_is_not_given_as_the_page(table):
    table.do(GM, "view_as", character=table.keys["Greta"])
    table.read(GM, "members")
    table.client(GM).head(table.url("scene", table.scene))
    assert page(table, GM) == drawn_afresh(table, GM)


def test_a_remembered_page_has_new_tokens_that_work_in_another_browser(table):
    first = table.get("Greta", "scene", table.scene).text
    phone = Client(enforce_csrf_checks=True)
    phone.force_login(table.members["Greta"].user)
    assert queries_for(lambda: phone.get(table.url("scene", table.scene))) == (200, 4)
    again = phone.get(table.url("scene", table.scene)).text

    tokens = [
        dict(re.findall(r'name="(csrfmiddlewaretoken|form_key)" value="(\w+)"', one))
        for one in (first, again)
    ]
    assert not set(tokens[0].values()) & set(tokens[1].values())
    form = {"body": "Entro.", "speaker": table.keys["Greta"], "reach": "everyone", **tokens[1]}
    assert phone.post(table.url("new_post", table.scene), form).status_code == 302


def test_words_that_look_like_a_token_stay_as_they_were_written(table):
    words = '<input type="hidden" name="form_key" value="abc">'
    table.post("Greta", words)
    assert page(table, "Greta") == page(table, "Greta")
    assert words in table.read("Greta")


@pytest.mark.parametrize(
    "change", [{"language": "es"}, {"time_zone": "America/Lima"}, {"unseen_alerts": 3}, {"username": "otra"}]
)
def test_a_change_to_the_account_shows_at_once(table, change):
    table.post("Greta", "Entro.")
    before, user = page(table, "Greta"), table.members["Greta"].user
    type(user).objects.filter(pk=user.pk).update(**change)
    assert before != page(table, "Greta") == drawn_afresh(table, "Greta")


def test_a_post_marked_as_unread_is_shown_as_new_once(table):
    table.post("Lourdes", "Entro.")
    table.read("Greta")
    before = page(table, "Greta")
    table.client("Greta").post(table.url("mark_unread", latest()), follow=True)
    assert 'class="post__new"' in page(table, "Greta")[1]
    assert page(table, "Greta") == before


def test_an_absence_shows_from_its_first_midnight(table):
    with stopped_clock() as clock:
        tomorrow = (MONDAY + timedelta(days=1)).date()
        table.do("Lourdes", "away", table.members["Lourdes"].key, first=tomorrow, last=tomorrow)
        before = page(table, "Greta")
        clock.wait(hours=14)
        assert before != page(table, "Greta") == drawn_afresh(table, "Greta")


def test_the_watch_notices_a_change_with_no_new_edition(table):
    with editions.watched():
        table.configure(title="Otra")
    assert editions.faults.pop() == "{'campaigns_campaign'} changed with no new edition"
