"""The plain address of a scene opens at the first unread post, or else at the last."""

import re

import pytest

from rolnegro.scenes import opening
from rolnegro.scenes.models import Post, Unread
from rolnegro.scenes.posts.paging import PAGE_SIZE
from tests.play.table import GM

pytestmark = pytest.mark.django_db


def backlog(table, length):
    table.read("Greta")
    for number in range(length):
        table.post(GM, f"Gota {number}.")
    return list(Post.unfiltered.filter(body__contains="Gota").order_by("pk").values_list("key", flat=True))


def opened(table):
    page = table.get("Greta", "scene", table.scene).text
    at = re.search(r'data-opens-at="post-(\w+)"', page)
    return at and at[1], 'id="turn"' in page, Unread.objects.filter(member=table.members["Greta"]).count()


@pytest.mark.parametrize("length", [2, PAGE_SIZE + 2])
def test_what_is_unread_comes_on_one_page_with_the_turn(table, length):
    table.post(GM, "Anochece.")
    keys = backlog(table, length)
    assert opened(table) == (keys[0], True, 0)
    assert opened(table) == (keys[-1], True, 0)


def test_a_long_backlog_is_read_page_by_page_and_the_bar_leads_to_its_end(table, monkeypatch):
    monkeypatch.setattr(opening, "LONGEST_BACKLOG", PAGE_SIZE + 1)
    table.post(GM, "Anochece.")
    keys = backlog(table, PAGE_SIZE + 2)
    page = table.get("Greta", "scene", table.scene).text
    assert re.search(r'id="to-turn"[^>]* href="\?last=1#turn"', page)
    assert (f'data-opens-at="post-{keys[0]}"' in page, 'id="turn"' in page) == (True, False)
    assert opened(table) == (keys[PAGE_SIZE], True, 0)


def test_the_menu_offers_to_edit_only_what_the_reader_may(table):
    table.post("Greta", "Abro la puerta.")
    edit = table.url("edit_post", Post.unfiltered.latest("pk").key)
    offered = {who for who in table.members if edit in table.get(who, "scene", table.scene).text}
    assert offered == {"Greta", GM}


def test_the_bar_opens_only_the_reader_s_own_sheets(table):
    page = table.get("Greta", "own_sheets", table.scene).text
    assert ("Fighting" in page, "Lourdes" in page) == (True, False)
    assert table.url("own_sheets", table.scene) not in table.get(GM, "scene", table.scene).text
