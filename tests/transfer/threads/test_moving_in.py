from unittest import mock

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rolnegro.characters.audiences import Reader
from rolnegro.jobs.models import Job
from rolnegro.jobs.running import run_waiting
from rolnegro.scenes.access import readable_scenes
from rolnegro.scenes.models import Post, Scene, Unread
from rolnegro.transfer.threads import unstaging
from rolnegro.transfer.threads.models import Upload
from tests.play.table import GM, text
from tests.transfer.threads.bringing import bring, offered, preview
from tests.transfer.threads.samples import CLIMB, OPENING, PAGE, TEXT, copy_of, said

pytestmark = pytest.mark.django_db


def test_a_thread_stays_with_the_gm_until_it_is_released(table):
    assert bring(table, PAGE).state == Job.State.DONE
    scene = Scene.objects.get(title="1. El faro")
    assert [str(post.character or post.voice) for post in scene.unfiltered_posts.order_by("pk")] == [
        "director",
        "Greta",
        "Íñigo",
    ]
    assert scene.unfiltered_posts.earliest("pk").posted_at.isoformat() == "2024-03-07T20:05:00+00:00"
    assert "Imported roll Hidden roll Motivo: Escuchar" in table.read(GM, "scene", scene.key)
    assert table.get("Greta", "scene", scene.key).status_code == 404

    table.do(GM, "release_posts", scene.key, readers=[table.keys["Greta"]])
    table.do(GM, "release_posts", scene.key, readers=[table.keys["Lourdes"]], last="2024-04-01T00:00")
    gretas, lourdess = (table.read(who, "scene", scene.key) for who in ("Greta", "Lourdes"))
    assert [one in gretas for one in ("lámpara", "Trepar", "Escuchar", "catalejo", "has left")] == [
        1,
        1,
        0,
        0,
        0,
    ]
    assert [one in lourdess for one in ("lámpara", "remedio", "Trepar")] == [1, 0, 0]
    assert "se apagó" in table.read("Greta", "search", q="lampara")
    assert not Unread.objects.exists()
    assert not Upload.objects.exists()
    refused = table.rebuffed(
        GM, "release_posts", scene.key, readers=[table.keys["Greta"]], first="2025-01-01T00:00"
    )
    assert "no post to release" in text(refused)


def test_importing_again_adds_only_what_is_new(table):
    table.post("Lourdes", "Ya estoy aquí.")
    bring(table, OPENING + CLIMB, scene=table.scene, name_1=table.keys["Lourdes"])
    _key, page = preview(
        table, pages=[SimpleUploadedFile(name, PAGE.encode()) for name in ("1.html", "2.html")]
    )
    assert "Posts to add: 1. Of those, private: 1. Already in the campaign: 2." in text(page)
    bring(table, OPENING + CLIMB + CLIMB, scene=table.scene)
    assert "already has all" in bring(table, OPENING + CLIMB + CLIMB, title="Otra").failure
    posts = Post.unfiltered.filter(scene__key=table.scene, imported=True).order_by("pk")
    assert [str(post.character) for post in posts] == ["None", "Lourdes", "Lourdes"]
    assert "lámpara" not in table.read("Greta")

    table.do(GM, "release_posts", table.scene, readers=[table.keys["Greta"]])
    Post.unfiltered.update(early_position=None)  # Release 0.1.0 put them after what was there.
    table.post("Greta", "Seguimos.", last_seen=posts.last().posted_at.isoformat())


def test_batches_are_hidden_and_a_failure_removes_them(table):
    before, seen = (Post.unfiltered.count(), Scene.objects.count(), table.campaign.characters.count()), []

    def fail(*args, **kwargs):
        seen.append((Post.unfiltered.count() - before[0], readable_scenes(Reader(table.members[GM])).count()))
        raise OSError

    with mock.patch("rolnegro.common.outages.batches.ROWS", 2), mock.patch.object(unstaging, "unstage", fail):
        assert bring(table, TEXT).state == Job.State.FAILED
    assert seen == [(3, before[1])]
    assert (Post.unfiltered.count(), Scene.objects.count(), table.campaign.characters.count()) == before
    refused = table.rebuffed(GM, "send_thread", text="Sin fechas", zone="UTC")
    assert "No post was found" in text(refused)
    assert "Sin fechas" in text(refused)


def test_a_failure_once_the_posts_are_in_does_not_deny_that_they_are(table):
    with mock.patch("rolnegro.transfer.threads.uploads.discard", side_effect=OSError):
        job = bring(table, OPENING, scene=table.scene)
    assert (job.state, job.destination) == ("done", table.url("release_posts", table.scene))
    assert Post.unfiltered.filter(imported=True).count() == 1


def test_the_preview_names_the_encoding_and_reads_the_same_files_in_another(table):
    file = SimpleUploadedFile("hilo.txt", copy_of("thread-windows.txt"))
    key, page = preview(table, text=said("10:00", "Añejo."), pages=file)
    assert "Read as Windows-1252." in text(page)
    assert "La situación es grave." in text(page)
    refused = table.rebuffed(GM, "preview_thread", key, encoding="utf_8")
    assert "hilo.txt: This file is not in UTF-8. Choose another encoding." in text(refused)

    page = table.client(GM).get(table.do(GM, "preview_thread", key, encoding="mac_roman").url)
    assert "Read as Mac Roman." in text(page)
    table.do(GM, "preview_thread", Upload.objects.latest("pk").key, **offered(page) | {"scene": table.scene})
    run_waiting()
    assert [post.body[:17] for post in Post.unfiltered.order_by("pk")] == [
        "<p>La†situaciÛn†e",
        "<p>Añejo.</p>",
    ]
    assert "Read as" not in text(preview(table, text=TEXT)[1])


def test_the_hour_that_comes_twice_is_stored_in_order(table):
    bring(table, copy_of("thread-clock-change.txt").decode(), scene=table.scene)
    assert [f"{post.posted_at:%H:%M}" for post in Post.unfiltered.order_by("pk")] == ["00:50", "01:10"]


def test_struck_text_reaches_the_page_a_quotation_and_the_book(table):
    bring(table, copy_of("thread-quote-and-strike.html").decode(), scene=table.scene)
    table.do(GM, "release_posts", table.scene, everyone="on")
    for page in (table.get("Greta", "scene", table.scene), table.get("Greta", "printable_book", eyes="own")):
        assert "Balas: <s>6</s>4" in page.text
    assert "Balas: &lt;s&gt;6&lt;/s&gt;4" in table.get("Greta", "quote", Post.unfiltered.get().key).text


def test_the_preview_shows_typed_markup_as_text(table):
    page = preview(table, text=said("10:00", "<b>Hola</b> & " + "adiós " * 50))[1]
    assert "<p>&lt;b&gt;Hola&lt;/b&gt; &amp; adiós" in page.text
