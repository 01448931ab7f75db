"""Paging through a scene, and a page that refreshes itself."""

import re

from django.db import connection

from rolnegro.characters.models import Reach
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.posts import paging
from rolnegro.scenes.posts.posting import Words
from tests.factories import by
from tests.play.pages import poll, posts_on
from tests.play.table import GM, text


def write(table, count, reach=Reach.EVERYONE):
    draft = NewPost(Words("Llueve."), reach=reach)
    return [write_post(by(table.members[GM]), table.scene, draft) for _ in range(count)]


def walk(table, page, link):
    pages = [posts_on(page)]
    while found := re.search(rf'href="\?{link}=(\w+)"', page.text):
        page = table.get("Greta", "scene", table.scene, **{link: found[1]})
        pages.append(posts_on(page))
    return pages


def test_the_links_lead_through_every_post_once_in_full_pages(table):
    keys = write(table, 2)
    write(table, 4, Reach.GM)
    keys += write(table, 39)

    assert walk(table, table.get("Greta", "scene", table.scene, last=1), "before") == [
        keys[21:],
        keys[1:21],
        keys[:1],
    ]
    first = table.get("Greta", "scene", table.scene, **{"from": keys[0]})
    assert walk(table, first, "from") == [keys[:20], keys[20:40], keys[40:]]
    assert 'id="composer"' not in first.text


def test_a_page_stays_put_when_more_is_posted(table):
    keys = write(table, 5)
    page = table.get("Greta", "scene", table.scene, before=keys[4])
    write(table, 2)
    assert posts_on(poll(table.client("Greta"), page)) == posts_on(page) == keys[:4]


def test_a_key_that_names_no_post_is_a_404(table):
    def like_postgresql(execute, sql, params, many, context):
        assert not any("\0" in str(param) for param in params or ())
        return execute(sql, params, many, context)

    write(table, 1)
    with connection.execute_wrapper(like_postgresql):
        for link, key in [("before", "nothing"), ("from", "9" * 5000), ("since", "a\0b")]:
            assert table.get("Greta", "scene", table.scene, **{link: key}).status_code == 404


def test_an_open_page_grows_up_to_a_limit_and_then_links_on(table, monkeypatch):
    monkeypatch.setattr(paging, "LONGEST_OPEN_PAGE", 22)
    client, page = table.client("Greta"), table.get("Greta", "scene", table.scene)
    assert poll(client, page).status_code == 204

    keys = write(table, 20)
    page = poll(client, page)
    assert posts_on(page) == keys
    assert page.text.strip().startswith('<div id="live"')
    assert "no-store" in page["Cache-Control"]

    keys += write(table, 2)
    page = poll(client, page)
    assert posts_on(page) == keys
    assert poll(client, page).status_code == 204

    keys += write(table, 1)
    page = poll(client, page)
    assert posts_on(page) == keys[:22]
    assert f"?from={keys[22]}" in page.text


def test_a_poll_notices_a_new_title_and_a_new_cast(table):
    client, page = table.client("Greta"), table.get("Greta", "scene", table.scene)
    table.restage("Greta")
    page = poll(client, page)
    assert page.status_code == 200
    assert "Lourdes" not in text(page)

    table.restage("Greta", title="El muro")
    assert "El muro" in text(poll(client, page))


def test_the_scene_the_log_and_the_panel_notice_steps_that_make_no_post(fight):
    watched = [("Lourdes", "scene", fight.scene), ("Lourdes", "combat_log", fight.fight), (GM, "panel")]
    pages = [(fight.client(who), fight.get(who, *where)) for who, *where in watched]
    assert {poll(*one).status_code for one in pages} == {204}

    fight.propose("Greta", "Niebla espesa", "-1")

    assert all("Niebla espesa" in text(poll(*one)) for one in pages)
