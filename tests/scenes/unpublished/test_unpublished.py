"""The GM's unpublished posts and scenes, from saving to publishing."""

from unittest import mock

import pytest
from django.urls import reverse
from django.utils import timezone

from rolnegro.campaigns.models import Role
from rolnegro.characters.models import Character
from rolnegro.common.forms.stories import RICH
from rolnegro.common.keys import new_key
from rolnegro.images.actions import upload
from rolnegro.notifications import passes
from rolnegro.notifications.models import Notification
from rolnegro.scenes.models import Post, Scene, UnpublishedPost
from rolnegro.scenes.unpublished import actions
from tests.factories import by
from tests.images.files import saved
from tests.play.table import GM, Table, text
from tests.replays import replayed
from tests.scenes.passages.writing import only_for, p
from tests.scenes.unpublished.preparing import prepare_scene, publish, save, waiting

DIRECTOR = {"speaker": "director", "reach": "everyone"}


@pytest.fixture
def table(db):
    return replayed(Table)


def test_a_post_waits_marked_and_lands_last_dated_when_it_is_published(table):
    key = save(table, "Suena un disparo, @Greta.", notes="Tirad iniciativa.")
    table.post("Lourdes", "Abro la puerta.")
    assert "Unpublished Suena un disparo, @Greta. Game notes Tirad iniciativa." in table.read(GM)
    assert "La brecha Unpublished posts" in table.read(GM, "campaign")
    assert "disparo" not in table.read("Greta")

    published_at = timezone.now()
    publish(table, key)
    passes.gather()

    page, post = table.read("Greta"), Post.unfiltered.latest("pk")
    assert page.index("Abro la puerta.") < page.index("Suena un disparo")
    assert post.posted_at >= published_at
    assert list(Notification.objects.values_list("member", "kind")) == [
        (table.members["Greta"].pk, "mention")
    ]
    assert "Unpublished" not in table.read(GM) + table.read(GM, "campaign")


def test_it_keeps_its_speaker_readers_and_passages_through_an_edit(table):
    body = RICH + p("Alto.") + only_for(table, "Te guiña un ojo.", "Greta")
    both = [table.keys["Greta"], table.keys["Lourdes"]]
    key = save(table, body, speaker="new", new_speaker="El sereno", reach="named", recipients=both)
    assert not Character.objects.filter(name="El sereno").exists()

    values = table.get(GM, "edit_unpublished", table.scene, key).context["form"].initial
    assert values["body"] == body
    table.do(GM, "edit_unpublished", table.scene, key, **values | {"body": body.replace("Alto", "Quietos")})
    publish(table, *waiting(table.scene))

    assert "El sereno" in table.read("Greta")
    assert "Quietos. Only for Greta (and the GM) Te guiña un ojo." in table.read("Greta")
    assert "Quietos." in table.read("Lourdes")
    assert "guiña" not in table.read("Lourdes")
    assert Post.unfiltered.get().reach == "named"


def test_its_image_is_for_any_gm_and_then_for_its_readers(table):
    image = reverse("image", args=[upload(by(table.members[GM]), saved())])
    key = save(table, RICH + p(f'<img src="{image}" alt="Un faro">'))
    table.seat("other", Role.GM)
    assert [table.client(who).get(image).status_code for who in ("other", "Greta")] == [200, 404]

    table.do("other", "publish", table.scene, posts=key)

    assert table.client("Greta").get(image).status_code == 200


def test_what_would_refuse_a_post_refuses_saving_it(table):
    table.restage("Lourdes")
    secret = RICH + p("Llueve.") + only_for(table, "Veneno.", "Greta")
    for form, reason in [
        ({"body": ""}, "the post is empty"),
        ({"body": secret}, "not in this scene now"),
        ({"body": "Llueve.", "dice1_notation": "2d6"}, "only words and images"),
    ]:
        page = table.rebuffed(GM, "save_unpublished", table.scene, **DIRECTOR, **form)
        assert reason in text(page)
        assert ("Llueve." in page.text) == bool(form["body"])
    assert waiting(table.scene) == []


def test_a_scene_takes_a_limited_number(table):
    with mock.patch.object(actions, "MOST_POSTS", 1):
        key = save(table, "Uno.")
        page = table.rebuffed(GM, "save_unpublished", table.scene, body="Dos.", **DIRECTOR)
        table.do(GM, "edit_unpublished", table.scene, key, body="Tres.", **DIRECTOR)
    assert "can have 1 unpublished posts" in text(page)


def test_a_change_of_cast_stops_the_whole_publication_and_loses_nothing(table):
    scene = prepare_scene(table, "Greta", "Lourdes", body="Amanece.")
    save(table, "Solo para ti.", scene, reach="named", recipients=[table.keys["Greta"]])
    table.do(GM, "edit_scene", scene, title="El faro", cast=[table.keys["Lourdes"]], past="no")

    page = text(publish(table, *waiting(scene), scene=scene))

    assert "Nothing was published. Edit the post “Solo para ti.”: One of the recipients is no longer" in page
    assert (len(waiting(scene)), Post.unfiltered.count()) == (2, 0)
    assert table.get("Lourdes", "scene", scene).status_code == 404


def test_a_quoted_secret_does_not_reach_a_newcomer_unasked(table):
    table.restage("Greta")
    table.post(GM, "La llave.")
    key = save(table, "Decías…", sources=Post.unfiltered.get().key)
    table.restage("Greta", "Lourdes")

    assert "could not read what you are answering" in text(publish(table, key))
    assert "Decías" not in table.read("Lourdes")


def test_two_taps_publish_once_and_an_old_page_cannot_publish_or_discard_new_words(table):
    old = save(table, "Primera versión.")
    table.do(GM, "edit_unpublished", table.scene, old, body="Segunda versión.", **DIRECTOR)
    table.do(GM, "discard_unpublished", table.scene, old)
    assert "after you opened the page" in text(publish(table, old))
    assert not Post.unfiltered.exists()

    form = {"posts": waiting(table.scene), "form_key": new_key()}
    assert (
        table.do(GM, "publish", table.scene, **form).url == table.do(GM, "publish", table.scene, **form).url
    )
    assert Post.unfiltered.get().body == p("Segunda versión.")


def test_an_edit_from_a_second_tab_is_kept_beside_the_first(table):
    key = save(table, "Uno.")
    for body in ("Dos.", "Tres."):
        table.do(GM, "edit_unpublished", table.scene, key, body=body, **DIRECTOR)

    assert "saved as another" in table.read(GM)
    assert [str(one) for one in UnpublishedPost.unfiltered.order_by("pk")] == ["Dos.", "Tres."]
    assert table.get(GM, "edit_unpublished", table.scene, key).status_code == 302


def test_a_discarded_post_or_scene_is_gone_and_a_published_scene_stays(table):
    table.do(GM, "discard_unpublished", table.scene, save(table, "Uno."))
    scene, form = prepare_scene(table, "Greta", body="Dos."), {"form_key": new_key()}
    for _tap in range(2):
        table.do(GM, "discard_scene", scene, **form)

    assert not UnpublishedPost.unfiltered.exists()
    assert not Scene.objects.filter(key=scene).exists()
    assert "You can close it" in text(table.rebuffed(GM, "discard_scene", table.scene))


def test_a_scene_is_published_for_its_last_cast_as_the_newest_with_the_posts_chosen(table):
    scene = prepare_scene(table, "Greta", body="Amanece.")
    save(table, "Anochece.", scene)
    table.do(GM, "edit_scene", scene, title="El faro", cast=[table.keys["Lourdes"]], past="no")
    table.do(GM, "new_scene", title="El muelle", cast=[table.keys["Lourdes"]])
    assert "El faro Unpublished" in table.read(GM, "campaign")
    assert "Publish the scene and its 2 posts" in table.read(GM, "scene", scene)

    publish(table, waiting(scene)[0], scene=scene)

    listed, page = table.read("Lourdes", "campaign"), table.read("Lourdes", "scene", scene)
    assert listed.index("El faro") < listed.index("El muelle") < listed.index("La brecha")
    assert "Amanece." in page
    assert "Anochece." not in page
    assert len(waiting(scene)) == 1
    assert table.get("Greta", "scene", scene).status_code == 404


def test_nothing_is_played_in_an_unpublished_scene(table):
    table.post(GM, "Llueve.")
    scene, post = prepare_scene(table, "Greta"), Post.unfiltered.get().key

    for route, form in [
        ("new_post", {"body": "Ya.", **DIRECTOR}),
        ("ask_for_post", {"who": table.keys["Greta"]}),
    ]:
        assert "Publish it first" in text(table.rebuffed(GM, route, scene, **form))
    assert "El faro" not in table.read(GM, "move_post", post)
    table.send(GM, "move_post", post, query={"to": scene}, to=scene)
    assert Post.unfiltered.get().scene.key == table.scene
    for button in ("Post for everyone", "Ask for a post", "Roll a test"):
        assert (button in table.read(GM), button in table.read(GM, "scene", scene)) == (True, False)


def test_the_button_says_when_no_player_would_read_the_post(table):
    assert "Post for everyone" in table.read(GM)
    table.restage()
    assert "Post: no player is in this scene" in table.read(GM)
    assert "Post for everyone" not in table.read(GM)
    table.restage(open_to_members="on")
    assert "Post for everyone" in table.read(GM)
