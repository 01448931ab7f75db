import pytest
from django.core.files.storage import default_storage
from django.http import Http404

from rolnegro.characters.actions.casting import hand_over
from rolnegro.characters.actions.tabs import set_portrait, write_tab
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Reach
from rolnegro.common.richtext.cleaning import cleaned
from rolnegro.images.actions import upload
from rolnegro.images.models import Image
from rolnegro.scenes.actions.editing import delete_post, edit_post, restore_post
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.images import may_see
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.amending import version
from rolnegro.scenes.posts.posting import Words
from tests.campaigns.table import client_of, fresh
from tests.factories import by, make_character
from tests.images.files import named, saved, showing


@pytest.fixture
def greta(table):
    return make_character(table.gm, table.player, "Greta")


@pytest.fixture
def scene(table, greta):
    return open_scene(
        by(table.gm),
        SceneSetup("El puerto", [greta.key, make_character(table.gm, table.other, "Fabian").key]),
    )


def viewers(table, key):
    image, seats = Image.objects.get(key=key), ("gm", "player", "other", "spectator")
    return [name for name in seats if may_see(Reader(getattr(table, name)), image)]


def post(member, scene, key, **more):
    return write_post(by(member), scene, NewPost(Words(cleaned("<p>Mira.</p>" + showing(key))), **more))


def test_an_upload_is_served_until_it_is_no_longer_the_readers(table, greta):
    source = table.post(table.player, "upload_image", file=saved()).json()["src"]
    key, browser = Image.objects.get().key, client_of(table.player.user)
    first = browser.get(source)
    again = {"If-None-Match": first["ETag"]}

    assert first.getvalue()[8:12] == b"WEBP"
    assert (first["Content-Type"], first["X-Content-Type-Options"]) == ("image/webp", "nosniff")
    assert first["Cache-Control"] == "private, no-cache"
    assert browser.get(source, headers=again).status_code == 304
    assert viewers(table, key) == ["player"]

    write_tab(by(table.player), greta.key, "notes", cleaned(showing(key)))
    hand_over(by(table.gm), greta.key, table.other.key)
    assert browser.get(source, headers=again).status_code == 404
    assert viewers(table, key) == ["gm", "other"]


def test_refusals_are_in_words_and_count_towards_the_pace(table, settings):
    settings.UPLOADS_PER_MINUTE = 1
    for fields, words in (
        ({}, "Choose"),
        ({"file": named(b"x")}, "not an image"),
        ({"file": saved()}, "a minute"),
    ):
        answer = table.post(table.player, "upload_image", **fields)
        assert answer.status_code == 422
        assert words in answer.json()["error"]
    assert not Image.objects.exists()


def test_neither_a_repeat_nor_a_failure_leaves_a_file(table):
    sent = by(table.player)
    key = upload(sent, saved())
    assert upload(sent, saved()) == key
    with pytest.raises(Http404):
        upload(by(table.removed), saved())
    assert default_storage.listdir("images")[1] == [f"{key}.webp"]


def test_writing_the_key_of_a_hidden_image_gains_nothing(table, greta, scene):
    key = upload(by(table.gm), saved())
    post(table.gm, scene, key, reach=Reach.GM)

    own = post(table.player, scene, key, speaker=greta.key)
    write_tab(by(table.player), greta.key, "story", cleaned(showing(key)))
    with pytest.raises(Http404):
        set_portrait(by(table.player), greta.key, key)

    assert viewers(table, key) == ["gm"]
    assert key not in Post.unfiltered.get(key=own).body + greta.texts.get().body


def test_an_image_follows_its_post_through_edits_and_deletion(table, greta, scene):
    def edit(markup):
        edit_post(by(table.player), own, Words(cleaned(markup)), version(Post.unfiltered.get(key=own)))

    key = upload(by(table.player), saved())
    own = post(table.player, scene, key, speaker=greta.key)
    edit("<p>Mirad.</p>" + showing(key))
    assert Post.unfiltered.get(key=own).images.get().key == key

    edit("<p>Nada.</p>")
    assert viewers(table, key) == ["gm", "player", "other"]  # In its history.
    delete_post(by(table.player), own)
    assert viewers(table, key) == ["gm"]
    restore_post(by(table.gm), own)
    assert viewers(table, key) == ["gm", "player", "other"]


def test_a_hidden_characters_portrait_follows_their_posts(table, greta, scene):
    spy, key = make_character(table.gm, None, "Espía"), upload(by(table.gm), saved())
    set_portrait(by(table.gm), spy.key, key)
    assert viewers(table, key) == ["gm"]

    write_post(
        by(table.gm), scene, NewPost(Words("Chist."), spy.key, reach=Reach.NAMED, recipients=[greta.key])
    )
    assert viewers(table, key) == ["gm", "player"]
    assert f'src="/images/{key}/"' in table.get(table.player, "scene", scene).text


def test_a_post_takes_an_image_without_javascript_and_keeps_it_when_refused(table, greta, scene):
    def send(**fields):
        return table.post(table.player, "new_post", scene, speaker=greta.key, **fields)

    refused = send(body="1 < 2", reach="everyone", file=named(b"x")).text
    assert "not an image" in refused
    assert "1 &lt; 2" in refused

    body = send(body="1 < 2", reach="named", file=saved(), alt='Un "plano"').context["form"]["body"].value()
    assert send(body=body, reach="everyone").status_code == 302
    stored = Post.unfiltered.latest("pk")
    assert stored.body.startswith("<p>1 &lt; 2</p>")
    assert 'alt="Un &quot;plano&quot;"' in stored.body
    assert 'loading="lazy"' in stored.body
    assert viewers(table, stored.images.get().key) == ["gm", "player", "other"]


def test_a_portrait_is_set_once_and_removed(table, greta):
    for _ in range(2):
        table.post(table.player, "portrait", greta.key, form_key="once", file=saved())
    image = Image.objects.get()
    assert (fresh(greta).portrait, image.width, image.height) == (image, 20, 20)
    assert f"/images/{image.key}/" in table.get(table.spectator, "characters").text
    assert "not an image" in table.post(table.gm, "portrait", greta.key, file=named(b"x")).text

    table.post(table.gm, "portrait", greta.key, remove="")
    assert 'data-initial="G"' in table.get(table.spectator, "characters").text
    assert viewers(table, image.key) == ["player"]
