"""Drafts on the server, the preview, posts missed while writing, and a login that has expired."""

import json

import pytest
from django.test import Client

from rolnegro.campaigns.models import Action
from rolnegro.drafts import actions
from rolnegro.drafts.models import SavedDraft
from rolnegro.scenes.models import Post
from tests.play.pages import form_on, posts_on
from tests.play.table import GM, Table, text
from tests.replays import replayed

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    return replayed(Table)


def save(table, body, at, key="one", form=None, **more):
    copy = {"form": form or table.url("new_post", table.scene), "page": table.url("scene", table.scene)}
    copy |= {"values": json.dumps({"body": [body]}), **more}
    return table.send("Greta", "draft_copies", draft_key=key, draft_at=at, **copy)


def drafts(table, who="Greta"):
    found = table.get(who, "draft_copies", form=table.url("new_post", table.scene)).json()["drafts"]
    return [draft["values"]["body"][0] for draft in found]


def composer(table, **typed):
    return form_on(table.get("Greta", "scene", table.scene), table.url("new_post", table.scene)) | typed


def test_the_newer_copy_wins_for_its_writer_alone_and_is_no_action(table):
    before = Action.objects.count()
    for body, at in [("Primera", 1), ("Tercera", 3), ("Segunda", 2)]:
        assert save(table, body, at).status_code == 204

    assert (drafts(table), drafts(table, GM), drafts(table, "Lourdes")) == (["Tercera"], [], [])
    assert Action.objects.count() == before
    table.do(GM, "discard_saved_draft", draft_key="one", draft_at=9)
    assert drafts(table) == ["Tercera"]
    table.do("Greta", "discard_saved_draft", draft_key="one", draft_at=3)
    assert drafts(table) == []


def test_a_draft_goes_only_with_its_post_and_a_late_save_does_not_bring_it_back(table):
    save(table, "Hol", 1)
    save(table, "Escrito en otro sitio", 1, key="two")
    form = composer(table, body="Hola", draft_key="one", draft_at=2)
    table.rebuffed("Greta", "new_post", table.scene, **form | {"reach": "named"})
    assert "Hol" in drafts(table)

    table.do("Greta", "new_post", table.scene, **form)
    save(table, "Hola", 2)

    assert drafts(table) == ["Escrito en otro sitio"]
    save(table, "Hola, y algo más", 3)
    assert drafts(table) == ["Hola, y algo más", "Escrito en otro sitio"]


def test_the_words_of_a_closed_turn_are_on_the_page_of_drafts(table):
    table.start()
    table.spend(3, 2)
    turn = table.url("prompt", table.prompt("Greta", "roll"))
    save(table, "<!--rich--><p>Salto <b>la valla</b>.</p>", 1, form=turn)
    table.answer("Greta", "roll", by=GM, dice=[6])

    assert "Salto la valla." in table.read("Greta", "saved_drafts")


def test_drafts_are_bounded_and_none_is_pushed_out(table, monkeypatch):
    monkeypatch.setattr(actions, "MOST_DRAFTS", 1)
    monkeypatch.setattr(actions, "MOST_CLEARED", 2)
    assert "400000" in save(table, "a" * 400_001, 1).json()["error"]
    for bad in ["[1]", '{"body": "a"}', "[" * 100_000, "9" * 5000]:
        assert save(table, "", 1, values=bad).status_code == 422
    assert save(table, "Fuera", 1, page="//example.com/").status_code == 422
    save(table, "Uno", 1)

    assert save(table, "Dos", 1, key="two").status_code == 422
    assert save(table, "Uno y medio\0", 2).status_code == 204
    for at, key in enumerate("abc"):
        actions.clear(table.members["Greta"], key, at)
    assert drafts(table) == ["Uno y medio"]
    assert {draft.key for draft in SavedDraft.objects.all()} == {"one", "b", "c"}


def test_a_preview_shows_the_post_and_its_readers_and_stores_nothing(table):
    body = "<!--rich--><p><b>Corre</b><script>x()</script></p>"
    form = composer(table, body=body, notes="<i>", reach="named", recipients=[table.keys["Lourdes"]])

    page = table.rebuffed("Greta", "new_post", table.scene, status=200, proof="1", **form)

    proof = page.text.split('id="proof"')[1].split("</article>")[0]
    assert all(part in proof for part in ("Greta", "Lourdes", "<p><b>Corre</b></p>", "&lt;i&gt;"))
    assert form_on(page)["body"] == "<!--rich--><p><b>Corre</b></p>"
    assert form_on(page)["last_seen"] == form["last_seen"]


def test_posts_missed_while_writing_are_shown_first_and_once(table):
    table.post(GM, "Ya leído.")
    form = composer(table, body="Abro la puerta.")
    table.post("Lourdes", "Cierro con llave.")
    missed = Post.unfiltered.latest("pk").key
    table.post(GM, "Un secreto.", reach="gm")

    page = table.rebuffed("Greta", "new_post", table.scene, status=409, **form)

    assert posts_on(page) == [missed]
    table.post("Lourdes", "Y echo el cerrojo.")
    for again in (form_on(page), form_on(page), form | {"form_key": form_on(page)["form_key"]}):
        table.do("Greta", "new_post", table.scene, **again)
    assert Post.unfiltered.filter(body__contains="Abro la puerta.").count() == 1


def test_hidden_posts_and_ones_own_hold_nobody_up(table):
    form = composer(table, body="Abro la puerta.")
    table.post(GM, "Un secreto.", reach="named", recipients=[table.keys["Lourdes"]])
    table.post("Greta", "Desde el móvil.")

    table.do("Greta", "new_post", table.scene, **form)

    assert "Abro la puerta." in Post.unfiltered.latest("pk").body


def test_an_expired_login_hands_back_the_words_and_gives_a_poll_nothing_to_swap(table):
    typed = {"body": "<!--rich--><p>Mi <b>gran</b> escena</p>", "notes": "Y una nota"}

    page = Client().post(table.url("new_post", table.scene), typed)
    polled = Client().get(table.url("scene", table.scene), {"seen": "x"}, headers={"HX-Request": "true"})

    assert page.status_code == 403
    assert "Mi gran escena" in text(page)
    assert "Y una nota" in text(page)
    assert (polled.status_code, polled.content) == (403, b"")


def test_a_draft_that_is_carried_on_elsewhere_goes_only_as_it_stood_then(table, monkeypatch):
    monkeypatch.setattr(actions, "MOST_DRAFTS", 2)
    seen = {"replaced-draft_key": "one", "replaced-draft_at": 1}
    save(table, "Abro", 1)
    assert save(table, "Abro la puerta", 2, key="two", **seen).status_code == 204

    assert save(table, "Abro!", 3).json() == {"others": [["two", 2]]}
    save(table, "Abro la puerta.", 4, key="two", **seen)
    assert drafts(table) == ["Abro la puerta.", "Abro!"]

    save(table, "Abro!!", 5, key="three", **seen | {"replaced-draft_at": 3})
    assert drafts(table) == ["Abro!!", "Abro la puerta."], "carrying one on needs no room for another"


def test_a_page_drawn_for_someone_else_neither_stores_nor_gets_a_draft(table):
    theirs = table.members["Lourdes"].key
    assert save(table, "De Lourdes", 1, member=theirs).status_code == 403
    assert table.get("Greta", "draft_copies", member=theirs).status_code == 403
    assert drafts(table) == []
