"""A thread is copied again, after its players went on writing and editing on the old site."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rolnegro.common.richtext.plain import to_text
from rolnegro.scenes.models import Post, Scene
from rolnegro.transfer.threads.models import Origin
from rolnegro.transfer.threads.reading.repeats import fingerprint
from tests.play.table import GM, text
from tests.transfer.archive.files import exported, imported
from tests.transfer.threads.bringing import bring, offered, preview, told
from tests.transfer.threads.samples import (
    CLIMB,
    FOOTERS,
    OPENING,
    PAGE,
    TOP,
    WHISPER,
    copy_of,
    read_texts,
    said,
)

pytestmark = pytest.mark.django_db

ONE, TWO, THREE, FOUR = (
    said(f"1{hour}:00", words, "La Rubia")
    for hour, words in enumerate(["Abro la puerta.", "Cuento los billetes.", "Salgo corriendo.", "Fin."])
)


@pytest.fixture(params=["today", "0.1.0"])
def first_copy(request, table):
    """Release 0.1.0 stored no names."""

    def bring_first(thread, **choices):
        bring(table, thread, **{"scene": table.scene, **choices})
        if request.param == "0.1.0":
            Origin.objects.update(name=None)

    return bring_first


def test_fingerprints_are_those_that_the_first_release_stored():
    page = copy_of("thread-quote-and-strike.html").decode()
    assert list(map(fingerprint, read_texts(page).posts)) == ["bac6e782774459cb09feca6ef7b7c5c7"]


@pytest.mark.parametrize("second", [TWO + THREE, THREE], ids=["overlapping", "apart"])
@pytest.mark.parametrize("speaker", ["Lourdes", "director"])
def test_a_name_stands_for_whom_it_did(table, first_copy, second, speaker):
    key = table.keys.get(speaker, speaker)
    first_copy(ONE + TWO, name_0=key)
    assert offered(preview(table, text=second.replace("La Rubia", "LA RUBIA"))[1])["name_0"] == key


def test_a_name_follows_its_new_character_through_a_renaming_and_a_later_choice(table, first_copy):
    first_copy(ONE + TWO)
    made = table.campaign.characters.get(name="La Rubia")
    table.campaign.characters.filter(pk=made.pk).update(name="Marta")
    assert offered(preview(table, text=THREE)[1])["name_0"] == made.key
    bring(table, THREE, scene=table.scene, name_0=table.keys["Greta"])
    assert offered(preview(table, text=FOUR)[1])["name_0"] == table.keys["Greta"]


def test_the_scene_that_has_the_thread_is_offered(table, first_copy):
    first_copy(TOP + ONE)
    assert offered(preview(table, text=TOP + ONE + TWO)[1])["scene"] == table.scene


@pytest.mark.parametrize(
    ("second", "words"),
    [
        (ONE + TWO.replace("Cuento los billetes", "Me lo pienso mejor"), "Me lo pienso mejor."),
        (TWO.replace("Cuento los billetes", "Me lo pienso mejor") + THREE, "Me lo pienso mejor."),
        (TWO.replace("billetes", "billetes dos veces"), "Cuento los billetes dos veces."),
    ],
    ids=["after a known post", "before one", "alone"],
)
def test_an_edited_post_takes_its_new_words_and_keeps_the_old_in_its_history(
    table, first_copy, second, words
):
    first_copy(ONE + TWO + THREE)
    page = text(preview(table, text=second)[1])
    assert f"As it is here Cuento los billetes. In this copy {words}" in page
    bring(table, second)
    assert told(table) == ["Abro la puerta.", words, "Salgo corriendo."]
    assert "Cuento los billetes." in table.read(
        GM, "post_history", Post.unfiltered.get(body__contains=words).key
    )
    assert words[:-1] in table.read(GM, "search", q=words.split()[-1])
    for copy in (second, ONE + TWO + THREE):
        assert "already has all" in text(preview(table, text=copy)[1])


def test_another_post_of_the_same_name_and_minute_on_the_next_page_is_no_edit(table, first_copy):
    first_copy(ONE + TWO)
    bring(table, TWO.replace("Cuento los billetes", "Y apago la luz") + THREE, scene=table.scene)
    assert told(table) == ["Abro la puerta.", "Cuento los billetes.", "Y apago la luz.", "Salgo corriendo."]


def test_a_character_renamed_on_the_old_site_doubles_nothing(table, first_copy):
    first_copy(ONE + TWO, name_0=table.keys["Lourdes"])
    bring(table, (ONE + TWO + THREE).replace("La Rubia", "Marta"))
    assert told(table) == ["Abro la puerta.", "Cuento los billetes.", "Salgo corriendo."]
    assert [str(post.character) for post in Post.unfiltered.all()] == 3 * ["Lourdes"]


def test_a_renamed_characters_edited_post_and_bare_roll_are_not_doubled(table, first_copy):
    roll = said("12:00", "- Tiradas (1)\nMotivo: Huir\nTirada: 1d6\nResultado: 5", "La Rubia")
    first_copy(ONE + TWO + roll)
    second = ONE + TWO.replace("Cuento los billetes", "Me lo pienso mejor") + roll
    bring(table, second.replace("La Rubia", "Marta"))
    assert told(table) == ["Abro la puerta.", "Me lo pienso mejor.", ""]


def test_posts_with_no_name_do_not_follow_a_first_line_that_was_taken_for_one(table, first_copy):
    first_copy(said("10:00", "El embalse amanece vacío.", "Tres días sin agua"))
    page = preview(table, text=said("10:00", "El embalse amanece vacío.", "") + TWO)[1]
    assert offered(page)["name_0"] == "director"


@pytest.mark.parametrize(("choice", "more"), [("keep", []), ("add", ["Cuento los billetes falsos."])])
def test_the_gm_can_keep_a_post_or_add_the_other_as_well(table, choice, more):
    bring(table, ONE + TWO, scene=table.scene)
    field = f"change_{Post.unfiltered.latest('pk').key}"
    bring(table, ONE + TWO.replace("billetes", "billetes falsos") + THREE, **{field: choice})
    assert sorted(told(table)) == sorted(
        ["Abro la puerta.", "Cuento los billetes.", *more, "Salgo corriendo."]
    )


def test_what_was_edited_or_deleted_here_stays_so(table):
    bring(table, ONE + TWO, scene=table.scene)
    deleted, edited = Post.unfiltered.order_by("pk")
    seen = table.get(GM, "edit_post", edited.key).context["form"]["seen"].value()
    table.do(GM, "edit_post", edited.key, body="Cuento pesetas.", seen=seen)
    table.do(GM, "delete_post", deleted.key)
    bring(table, ONE.replace("puerta", "puerta roja") + TWO.replace("billetes", "billetes falsos") + THREE)
    assert told(table) == ["", "Cuento pesetas.", "Salgo corriendo."]


def test_a_saved_page_brings_its_edits_and_its_new_rolls(table):
    bring(table, PAGE.replace("<p>Tirada oculta</p><p>Motivo: Escuchar</p>", "<!--").replace("[4, 3]", "-->"))
    bring(table, PAGE.replace("Escondo el catalejo", "Huyo"))
    page = table.read(GM, "scene", Scene.objects.get(title="1. El faro").key)
    assert [page.count(one) for one in ("Trepar", "Hidden roll Motivo: Escuchar", "Huyo", "catalejo")] == [
        1,
        1,
        1,
        0,
    ]


def test_a_post_that_turns_private_leaves_its_readers(table):
    bring(table, OPENING + WHISPER.replace("Sólo para el director", ""), scene=table.scene)
    table.do(GM, "release_posts", table.scene, everyone="on")
    second = OPENING + WHISPER.replace("catalejo", "catalejo y el veneno")
    assert "it will be for you alone" in text(preview(table, text=second)[1])
    bring(table, second)
    table.rebuffed(GM, "release_posts", table.scene, everyone="on")
    assert told(table, "Greta") == ["La lámpara del faro se apagó."]


@pytest.mark.parametrize(
    ("file", "misread", "right"),
    [
        ("thread-windows.txt", "Laásituaci¾náes grave.áVamosáya.", "La\xa0situación\xa0es grave."),
        ("thread-cargando-pj.txt", "Cargando pj</p><p>Bajo por la escala de hierro.", "<p>Bajo por"),
        (
            "thread-no-name.txt",
            "El embalse amanece vacío y nadie en el pueblo quiere hablar de ello.",
            "<p>Tres días",
        ),
        ("thread-quote-and-strike.html", "Yo abrí la compuerta.</p><p>Balas: 64", "<s>6</s>4"),
    ],
)
def test_a_second_copy_mends_what_the_first_release_misread(table, file, misread, right):
    def bring_file():
        bring(table, "", pages=SimpleUploadedFile(file, copy_of(file)), scene=table.scene)

    bring_file()
    count, first = Post.unfiltered.count(), Post.unfiltered.earliest("pk")
    Post.unfiltered.filter(pk=first.pk).update(body=f"<p>{misread}</p>")
    Origin.objects.filter(post=first, source_id="").update(fingerprint="0" * 32)
    Origin.objects.update(name=None)
    bring_file()
    assert Post.unfiltered.count() == count
    assert right in Post.unfiltered.get(pk=first.pk).body


def test_a_post_that_was_last_on_its_page_is_the_same_with_another_after_it(table, first_copy):
    first_copy(TOP + OPENING + CLIMB + FOOTERS[2])
    page = text(preview(table, text=TOP + OPENING + CLIMB + WHISPER + FOOTERS[2])[1])
    assert "Posts to add: 1." in page
    assert "What has changed" not in page


def test_earlier_posts_go_before_later_ones_and_before_those_written_here(table, first_copy):
    first_copy(THREE)
    table.post("Lourdes", "Sigo aquí.")
    for thread in (ONE, FOUR, TWO):
        bring(table, thread, scene=table.scene)
    table.do(GM, "release_posts", table.scene, everyone="on")
    table.post("Greta", "Y yo.")
    story = ["Abro la puerta.", "Cuento los billetes.", "Salgo corriendo.", "Fin.", "Sigo aquí.", "Y yo."]
    assert told(table, "Greta") == story
    assert table.get("Lourdes", "scene", table.scene).context["page"].posts[-1].body == "<p>Y yo.</p>"
    book = table.read(GM, "printable_book", eyes="own")
    assert sorted(story, key=book.index) == story


def test_pages_of_a_scene_follow_the_order_of_the_story(table):
    posts = [said(f"10:{minute:02}", f"Minuto {minute}.") for minute in range(50)]
    for part in (posts[25:], posts[:25]):
        bring(table, "".join(part), scene=table.scene)
    found, query = [], {}
    while not found or query:
        page = table.get(GM, "scene", table.scene, **query).context["page"]
        found, query = page.posts + found, {"before": page.posts[0].key} if page.has_older else {}
    assert [to_text(post.body) for post in found] == [f"Minuto {minute}." for minute in range(50)]
    assert (
        table.get(GM, "scene", table.scene, **{"from": found[20].key}).context["page"].posts == found[20:40]
    )


def test_the_first_unread_post_is_the_first_in_the_story(table):
    table.post("Lourdes", "Sigo aquí.")
    bring(table, ONE, scene=table.scene)
    old = Post.unfiltered.latest("pk")
    table.do(GM, "reveal_post", old.key)
    page = table.get("Greta", "scene", table.scene).text
    assert page.index(f'id="post-{old.key}"') < page.index('id="unread"') < page.index("Abro la puerta")


def test_an_archive_keeps_the_order_and_the_names(table):
    for thread in (TWO, ONE):
        bring(table, thread, scene=table.scene)
    posts = Post.unfiltered.filter(scene__campaign=imported(exported(table.campaign, by=table.members[GM])))
    assert list(posts.order_by("position").values_list("body", "origin__name")) == [
        ("<p>Abro la puerta.</p>", "La Rubia"),
        ("<p>Cuento los billetes.</p>", "La Rubia"),
    ]
