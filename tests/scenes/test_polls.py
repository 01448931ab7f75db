"""A poll brings what is new for its reader, and costs little while nothing is."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rolnegro.scenes.live import rendering
from rolnegro.scenes.models import Post
from tests import editions
from tests.access.visits import ONE_USE, cursor_of
from tests.play.table import GM, Table

pytestmark = pytest.mark.django_db

POLL = {"HX-Request": "true"}


@pytest.fixture
def table():
    return Table()


def page(table, who, *where):
    response = table.get(who, *(where or ("scene", table.scene)))
    return response.status_code, ONE_USE.sub(r"\1", response.text)


def queries_for(ask):
    with CaptureQueriesContext(connection) as queries:
        response = ask()
    return response.status_code, len(queries)


def poll(table, who, seen):
    return table.client(who).get(table.url("scene", table.scene), {"seen": seen}, headers=POLL)


def test_an_idle_poll_reads_no_part_of_the_game(table):
    table.post("Greta", "Entro.")
    seen = cursor_of(page(table, "Greta")[1])
    assert queries_for(lambda: poll(table, "Greta", seen)) == (
        204,
        3,
    )  # The session, the account and the seat.


def test_a_worker_keeps_only_so_many_cursors_and_works_out_the_rest(table, monkeypatch):
    monkeypatch.setattr(rendering, "MOST_CURSORS", 1)
    seen = {who: cursor_of(page(table, who)[1]) for who in ("Greta", "Lourdes")}
    assert [poll(table, who, seen[who]).status_code for who in seen] == [204, 204]
    assert len(rendering.CURSORS) == 1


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


def test_a_post_marked_as_unread_is_shown_as_new_once(table):
    table.post("Lourdes", "Entro.")
    table.read("Greta")
    before = page(table, "Greta")
    table.client("Greta").post(table.url("mark_unread", Post.unfiltered.latest("pk").key), follow=True)
    assert 'class="post__new"' in page(table, "Greta")[1]
    assert page(table, "Greta") == before


def test_the_watch_notices_a_change_with_no_new_edition(table):
    with editions.watched():
        table.configure(title="Otra")
    assert editions.faults.pop() == "{'campaigns_campaign'} changed with no new edition"
