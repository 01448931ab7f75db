import re
from io import BytesIO
from zipfile import ZIP_STORED, ZipFile

import pytest
from defusedxml.ElementTree import fromstring

from rolnegro.characters.models import Audience, Character, Grant, Reach
from rolnegro.encounters.models import Encounter
from rolnegro.free_rolls.filters import DICE_AT_A_GLANCE
from rolnegro.jobs.models import Job
from rolnegro.jobs.running import run_waiting
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.models import Place, Post, Removal, Scene
from rolnegro.scenes.posts.posting import Words
from rolnegro.transfer.book import outline
from rolnegro.transfer.book.numbering import is_numbered
from tests.factories import by
from tests.play.table import GM, Table

pytestmark = pytest.mark.django_db


def narrate(table, scene, words):
    return write_post(by(table.members[GM]), scene, NewPost(Words(words, ""), ""))


def test_a_long_story_comes_whole_and_in_order_without_what_was_taken_back(monkeypatch):
    monkeypatch.setattr(outline, "POSTS_TO_A_BATCH", 2)
    monkeypatch.setattr(outline, "POSTS_TO_A_PART", 4)
    table = Table(names=("Greta",))
    later = open_scene(by(table.members[GM]), SceneSetup("El <final>\x0b", [table.keys["Greta"]]))
    keys = [narrate(table, table.scene, f"[{number}]") for number in range(7)]
    narrate(table, later, "[7]")
    Post.unfiltered.filter(key=keys[1]).update(undone=True)
    Post.unfiltered.filter(key=keys[2]).update(removed=Removal.WHOLE)

    pages = [table.get(GM, "printable_book", eyes="own", part=part) for part in (1, 2, 3, "x")]
    assert [page.status_code for page in pages] == [200, 200, 404, 404]
    assert [re.findall(r"\[(\d)]", page.text) for page in pages[:2]] == [list("0345"), list("67")]

    table.client(GM).post(table.url("book"), {"eyes": "own"})
    run_waiting()
    with Job.objects.get().product.open() as file, ZipFile(BytesIO(file.read())) as book:
        first = book.infolist()[0]
        assert (first.filename, first.compress_type) == ("mimetype", ZIP_STORED)
        spine = fromstring(book.read("book/package.opf")).findall(".//{*}itemref")
        story = "".join(book.read(f"book/{item.get('idref')}.xhtml").decode() for item in spine)
        contents = fromstring(book.read("book/contents.xhtml")).findall(".//{*}a")
    assert re.findall(r"\[(\d)]", story) == list("034567")
    assert [link.text for link in contents] == ["La brecha", "El <final>"]


@pytest.mark.parametrize("kind", ["fight", "gunfight", "chase"])
def test_a_book_without_dice_still_tells_how_an_encounter_ended(request, kind):
    table = request.getfixturevalue(kind)
    table.do(GM, "end_encounter", table.fight, costs="keep")
    book = table.get(GM, "printable_book", eyes="everyone").text
    assert re.findall(r'class="happening"><strong>(.+?)\.</strong> \w', book) == [
        Encounter.objects.get().title
    ]


def test_a_player_gets_no_view_but_their_own_even_if_it_was_theirs_when_they_asked():
    table = Table()
    client, greta = table.client("Greta"), table.keys["Greta"]
    for eyes in "everyone", table.keys["Lourdes"]:
        assert client.post(table.url("book"), {"eyes": eyes}).status_code == 422
        assert table.get("Greta", "printable_book", eyes=eyes).status_code == 404

    client.post(table.url("book"), {"eyes": greta})
    Character.objects.filter(key=greta).update(player=table.members["Lourdes"])
    run_waiting()

    job = Job.objects.get()
    assert (job.state, job.product.name) == (Job.State.FAILED, "")
    assert "no longer read the story as that character" in job.failure


NUMBERED = (
    "1. El puerto|2) La lonja|03 - Niebla|4 El faro|1.2 El muelle|#5|[6] La fuga|IV. El juicio|II — Cenizas"
)
NUMBERED += "|Capítulo 1: La viuda|CAPITULO II|Cap. 3|Escena 12|Acto primero|Chapter One|1ª parte"
PLAIN = "El puerto|3 días después|1936|Vigo|Acto de fe|Parte de guerra|Habitación 13|Xan el Rojo|Capitán Uno"


def test_a_title_is_numbered_if_it_starts_with_its_place_in_the_story():
    assert [title for title in NUMBERED.split("|") if not is_numbered(title)] == []
    assert [title for title in PLAIN.split("|") if is_numbered(title)] == []


@pytest.mark.parametrize(
    ("title", "numbers", "heading"),
    [("El puerto", ["1", "2"], "2. El puerto"), ("1. El puerto", [], "1. El puerto")],
)
def test_the_book_numbers_its_scenes_unless_the_gm_has(title, numbers, heading):
    table = Table(names=())
    narrate(table, table.scene, "Un prólogo.")
    narrate(table, open_scene(by(table.members[GM]), SceneSetup(title)), "Llueve.")

    printed = table.get(GM, "printable_book", eyes="own").text
    table.client(GM).post(table.url("book"), {"eyes": "own"})
    run_waiting()
    with Job.objects.get().product.open() as file, ZipFile(BytesIO(file.read())) as book:
        contents, chapter = (book.read(f"book/{name}.xhtml").decode() for name in ("contents", "scene-2-1"))

    assert re.findall(r'opening__number">(\d+)', printed) == numbers
    assert re.findall(r'opening__number">(\d+)', chapter) == numbers[1:]
    assert fromstring(chapter).find(".//{*}title").text == heading
    assert ["contents__unnumbered" in page for page in (printed, contents)] == [not numbers] * 2


def for_everyone(table):
    return table.read(GM, "printable_book", eyes="everyone", dice="on")


def test_the_book_for_everyone_leaves_out_a_scene_that_spectators_read_and_a_player_cannot():
    table = Table()
    alone = SceneSetup("El sótano", [table.keys["Greta"]], open_to_spectators=True)
    narrate(table, open_scene(by(table.members[GM]), alone), "Greta baja sola.")
    narrate(table, table.scene, "Llueve.")

    book = for_everyone(table)

    assert [words in book for words in ("Llueve.", "El sótano", "Greta baja sola.")] == [True, False, False]


def test_the_book_for_everyone_holds_what_every_player_reads_however_it_is_addressed():
    table = Table(names=("Greta", "Lourdes", "Fabian"))
    table.seat("A player with no character")
    keys = table.keys
    table.post(GM, "[to each]", reach="named", recipients=list(keys.values()))
    table.post("Greta", "[to the others]", reach="named", recipients=[keys["Lourdes"], keys["Fabian"]])
    table.post("Greta", "[to one other]", reach="named", recipients=[keys["Lourdes"]])
    table.post(GM, "[to the GM]", reach="gm")
    table.restage("Greta", "Lourdes")
    table.post(GM, "[after one left]")

    book = for_everyone(table)

    assert re.findall(r"\[(.+?)]", book) == ["to each", "to the others"]
    assert "Only for" not in book
    assert "Only for Greta, Lourdes and Fabian" in table.read("Fabian", "printable_book", eyes="own")


def test_the_book_for_everyone_holds_an_import_that_was_released_to_each_player_by_name():
    """As version 0.1.0 stored one: addressed to the characters, who have a stay that witnessed nothing."""
    table = Table()
    scene = Scene.objects.get(key=open_scene(by(table.members[GM]), SceneSetup("El hilo viejo")))
    for words, readers in ("[to both]", table.names), ("[to one]", ["Greta"]):
        audience = Audience.objects.create(campaign=table.campaign)
        for character in Character.objects.filter(name__in=readers):
            Grant.objects.create(audience=audience, character=character, sequence=1)
            Place.objects.get_or_create(scene=scene, character=character, reads_from=0, reads_until=0)
        old = Post.unfiltered.filter(key=narrate(table, scene.key, words))
        old.update(imported=True, reach=Reach.NAMED, audience=audience)

    assert re.findall(r"\[(.+?)]", for_everyone(table)) == ["to both"]


def test_until_somebody_has_a_character_the_book_for_everyone_holds_only_scenes_open_to_all_players():
    table = Table(names=())
    narrate(table, table.scene, "[prepared]")
    narrate(table, open_scene(by(table.members[GM]), SceneSetup("La plaza", open_to_members=True)), "[open]")

    assert re.findall(r"\[(.+?)]", for_everyone(table)) == ["open"]


@pytest.mark.parametrize("count", [2, DICE_AT_A_GLANCE + 1])
def test_each_die_of_a_free_roll_is_given_once(count):
    table = Table(names=("Greta",))
    faces = [str(face) for face in range(7001, 7001 + count)]
    roll = {"dice1_notation": f"{count}d10000", "reach": "everyone", "speaker": table.keys["Greta"]}
    table.do("Greta", "new_post", table.scene, dice=map(int, faces), **roll)

    book = table.read("Greta", "printable_book", eyes=table.keys["Greta"], dice="on")
    assert re.findall(r"\b70\d\d\b", book) == faces
