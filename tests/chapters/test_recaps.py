from io import BytesIO
from zipfile import ZipFile

import pytest
from defusedxml.ElementTree import fromstring

from rolnegro.campaigns.models import Campaign, Role
from rolnegro.chapters.queries import known_through
from rolnegro.characters.audiences import Reader
from rolnegro.common.forms.stories import RICH
from rolnegro.images.actions import upload
from rolnegro.scenes.models import Scene
from rolnegro.transfer.book import epub
from rolnegro.transfer.book.selection import BookOptions, select
from tests.chapters.chaptering import begin, close, closing, in_order, scene
from tests.factories import by, make_character
from tests.images.files import saved
from tests.play.pages import form_on
from tests.play.table import GM
from tests.transfer.archive.files import exported, imported


def pages(table, who):
    own = [table.read(who, "catch_up", table.keys[who])] if who in table.keys else []
    return [table.read(who, "campaign"), table.read(who, "printable_book", eyes="own"), *own]


def files_of_the_book(table, who):
    out = BytesIO()
    table.members[who].campaign.refresh_from_db()
    epub.write(select(Reader(table.members[who]), BookOptions()), out, lambda done, total: None)
    with ZipFile(out) as book:
        return {name: book.read(name) for name in book.namelist()}


def test_a_newcomer_reads_the_recaps_first_until_they_mark_them(table):
    close(table, begin(table, "Primero", table.scene), "Ardió el puerto.")
    table.keys["Reme"] = make_character(table.members[GM], table.seat("Reme"), "Reme").key
    scene(table, "El faro", "Reme")
    for page in pages(table, "Reme"):
        assert page.index("Ardió el puerto.") < page.rindex("El faro")
        assert "La brecha" not in page
    table.do("Reme", "mark_recaps_read", **form_on(table.get("Reme", "campaign"), "chapters/read"))
    assert "The story so far" not in table.read("Reme", "campaign") + table.read(GM, "campaign")
    assert "Recap Ardió el puerto." in table.read("Reme", "campaign")
    assert "The story so far" in table.read("Greta", "campaign")
    assert "Ardió" not in table.read("Reme", "catch_up", table.keys["Reme"], since="2999-01-01")


@pytest.mark.parametrize(
    ("readers", "told"),
    [("witnesses", {"Greta"}), ("players", {"Greta", "Lourdes"}), ("table", {"Greta", "Lourdes", "Ojo"})],
)
def test_a_recap_and_its_picture_reach_those_chosen_while_the_chapter_is_closed(table, readers, told):
    table.seat("Ojo", Role.SPECTATOR)
    image = f"/images/{upload(by(table.members[GM]), saved())}/"
    key = begin(table, "Primero", scene(table, "El faro", "Greta"))
    close(table, key, f'{RICH}<p>Ardió.</p><p><img src="{image}" alt="Humo"></p>', readers=readers)
    for who in "Greta", "Lourdes", "Ojo":
        assert {"Ardió." in page for page in pages(table, who)} == {who in told}
        assert table.client(who).get(image).status_code == (200 if who in told else 404)
    assert ("Ardió." in table.read(GM, "printable_book", eyes="everyone")) == ("Lourdes" in told)
    assert "book/image-1.jpg" in files_of_the_book(table, "Greta")

    table.do(GM, "reopen_chapter", key)
    assert "Ardió." not in "".join([*pages(table, "Greta"), table.read("Greta", "chapter", key)])
    assert table.client("Greta").get(image).status_code == 404
    assert "Ardió." in table.read(GM, "chapter", key)


@pytest.mark.parametrize(("readers", "is_told"), [("players", False), ("witnesses", True)])
def test_a_spectator_who_watched_a_scene_is_not_given_the_players_recap(table, readers, is_told):
    table.seat("Ojo", Role.SPECTATOR)
    watched = scene(table, "El faro", "Greta")
    Scene.objects.filter(key=watched).update(open_to_spectators=True)
    key = begin(table, "Primero", watched)
    close(table, key, "Ardió.", readers=readers)
    shown = [*pages(table, "Ojo"), table.read("Ojo", "chapter", key)]
    assert {"Ardió." in page for page in shown} == {is_told}
    assert ("Ardió" in table.read("Ojo", "search", q="ardio")) == is_told
    [known] = known_through(Campaign.objects.get(), Scene.objects.all(), Role.SPECTATOR)
    assert (bool(known.recap), known.chapter.recap) == (is_told, "<p>Ardió.</p>")


def test_search_finds_a_recap_once_it_is_published_for_those_who_read_it(table):
    key = begin(table, "Primero", scene(table, "El faro", "Greta"))
    close(table, key, "Ardió la torre.", readers="witnesses")

    def finders(words):
        return [who for who in (GM, *table.names) if "1 recap" in table.read(who, "search", q=words)]

    assert (finders('"la torre" ardi*'), finders("torre barco")) == ([GM, "Greta"], [])
    table.do(GM, "reopen_chapter", key)
    assert finders("torre") == [GM]


def test_a_chapter_of_hidden_scenes_leaves_no_trace_even_when_closed_as_the_form_suggests(table):
    lighthouse = scene(table, "El faro", "Greta")
    table.post(GM, "Llueve.")
    pages(table, "Lourdes")  # Catching up marks the post as read.
    before = pages(table, "Lourdes")
    key = begin(table, "El secreto", lighthouse)
    assert pages(table, "Lourdes") == before
    close(table, key, "Fue ella.", next_title="Otro secreto")
    assert pages(table, "Lourdes") == before
    assert table.get("Lourdes", "chapter", key).status_code == 404
    assert closing(table, begin(table, "De todos", table.scene))["readers"] == "players"


def test_the_book_has_a_prologue_the_chapters_and_the_rest(table):
    table.post(GM, "Llueve.")
    lighthouse, _loose, pier = (scene(table, title, "Greta") for title in ("El faro", "Suelta", "El muelle"))
    close(table, begin(table, "Primero", pier), "Ardió.", scene="")
    begin(table, "Segundo", lighthouse)
    contents, _, story = table.read("Greta", "printable_book", eyes="own").partition("Llueve.")
    assert in_order(
        contents, "La brecha", "Primero", "El muelle", "Segundo", "El faro", "Other scenes", "Suelta"
    )
    assert in_order(
        story, "Primero Ardió.", "2 El muelle", "Segundo", "3 El faro", "Other scenes", "4 Suelta"
    )
    files = files_of_the_book(table, "Greta")
    links = [one.get("href") for one in fromstring(files["book/contents.xhtml"]).iterfind(".//{*}a")]
    assert [fromstring(files[f"book/{one}"]).find(".//{*}h2").text for one in links[:3]] == [
        "La brecha",
        "Primero",
        "El muelle",
    ]


def test_a_copy_keeps_its_chapters(table):
    close(table, begin(table, "Primero", table.scene), "Ardió.")
    chapter = imported(exported(table.campaign, by=table.members[GM])).unfiltered_chapters.get()
    assert (chapter.published_recap, chapter.readers) == ("<p>Ardió.</p>", "players")
    assert chapter.unfiltered_scenes.get().scene.title == "La brecha"
