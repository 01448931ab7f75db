"""A passage for some readers, as its writer and its readers meet it."""

import html
import json
import re

import pytest
from markupsafe import escape

from rolnegro.common.forms.stories import RICH, words_of
from rolnegro.notifications import passes
from rolnegro.notifications.models import Notification
from rolnegro.scenes.models import Passage, Post, Unread
from tests.access.visits import cursor_of
from tests.images.files import saved
from tests.play.pages import errors_on, form_on, posts_on
from tests.play.table import GM, Table, text
from tests.replays import replayed
from tests.scenes.passages.writing import edit, only_for, opened, p, swap, write


def three():
    return Table(("Greta", "Lourdes", "Fabian"))


@pytest.fixture
def table(db):
    return replayed(three)


@pytest.fixture
def key(table):
    return write(table, GM, p("Llueve."), only_for(table, "Huele a veneno.", "Greta"), p("Y calla."))


def story(table, who, key):
    """The words of a post for this reader, without labels or links."""
    prose = table.get(who, "post", key).text.partition('<div class="prose">')[2].partition("<footer")[0]
    return " ".join(re.sub(r"<[^>]*>", "", one) for one in re.findall(r"<p>(.*?)</p>", prose))


def mentioned(table):
    passes.gather()
    told = {one.member_id for one in Notification.objects.filter(kind="mention")}
    return {name for name, member in table.members.items() if member.pk in told}


def new_post(table, who, body, **data):
    return {"body": body, "speaker": table.keys.get(who, "director"), "reach": "everyone", **data}


def test_its_readers_get_it_in_place_with_who_reads_it(table, key):
    assert "Llueve. Only for Greta (and the GM) Huele a veneno." in table.read("Greta")
    assert story(table, "Greta", key) == story(table, GM, key) == "Llueve. Huele a veneno. Y calla."
    assert story(table, "Lourdes", key) == "Llueve. Y calla."
    assert Post.unfiltered.get(key=key).body == p("Llueve.", "Y calla.")


def test_the_box_offers_the_cast_and_a_preview_stores_nothing(table):
    offered = re.findall(r'data-passages="([^"]*)"', table.get("Greta", "scene", table.scene).text)
    cast = [[table.keys[name], name] for name in table.names]
    assert [json.loads(html.unescape(one)) for one in offered] == [{"characters": cast, "languages": []}]

    form = new_post(table, "Greta", RICH + p("Hola.") + only_for(table, "Corre.", "Fabian"), proof="1")
    preview = table.rebuffed("Greta", "new_post", table.scene, status=200, **form)

    assert "Hola. Only for Fabian (and the GM) Corre." in text(preview)


def test_a_post_of_only_passages_is_a_private_post_for_each_set_of_readers(table):
    pieces = [("Uno.", "Greta"), ("Dos.", "Fabian"), ("Tres.", "Greta")]
    write(table, GM, *(only_for(table, *piece) for piece in pieces))

    assert posts_on(table.get("Lourdes", "scene", table.scene)) == []
    [gretas] = posts_on(table.get("Greta", "scene", table.scene))
    assert story(table, "Greta", gretas) == "Uno. Tres."
    assert "Only for Fabian (and the GM) Dos." in table.read("Fabian")


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (RICH + '<p>Hola.</p><aside data-for="{greta}"><p>Veneno.</p>', "is damaged"),
        (RICH + '<p>Hola.</p><aside data-fro="{greta}"><p>Veneno.</p></aside>', "is damaged"),
        (RICH + '<p>Hola.</p><asdie data-for="{greta}"><p>Veneno.</p></asdie>', "is damaged"),
        ('<p>Hola.</p><aside data-for="{greta}"><p>Veneno.</p></aside>', "is damaged"),
        (RICH + '<blockquote><aside data-for=""><p>Veneno.</p></aside></blockquote>', "cannot be inside"),
        (RICH + '<aside data-for=""><aside data-for=""><p>Veneno.</p></aside></aside>', "cannot be inside"),
        (RICH + '<p>Hola.</p><aside data-for="nadie"><p>Veneno.</p></aside>', "not in this scene"),
        (RICH + '<aside data-for="nadie"><p>Veneno.</p></aside>', "not in this scene"),
        (RICH + '<aside data-language="nada"><p>Veneno.</p></aside>', "language"),
        (RICH + '<aside data-for=""><p>Veneno.</p></aside>' * 21, "can have 20 passages"),
    ],
    ids=range(10),
)
def test_what_cannot_be_read_is_refused_and_kept(table, body, reason):
    body = body.format(greta=table.keys["Greta"])

    refused = table.rebuffed(GM, "new_post", table.scene, **new_post(table, GM, body))

    assert reason in errors_on(refused)
    assert form_on(refused, "post/")["body"] == body


def test_a_passage_reaches_nobody_whom_its_post_does_not(table):
    body = RICH + p("Psst.") + only_for(table, "Corre.", "Fabian")
    form = new_post(table, GM, body, reach="named", recipients=[table.keys["Greta"]])
    assert "cannot read the post itself: Fabian" in errors_on(
        table.rebuffed(GM, "new_post", table.scene, **form)
    )

    key = write(table, GM, body.removeprefix(RICH))
    table.do(GM, "readdress_post", key, reach="named", recipients=[table.keys["Greta"]])

    assert "Corre" not in table.read("Fabian")
    assert "post found" not in table.read("Fabian", "search", q="corre")


def test_it_follows_the_character_and_outlasts_the_cast(table):
    key = write(table, "Greta", p("Sonrío."), only_for(table, "Miento.", "Fabian"))
    table.restage("Greta", "Lourdes")
    swap(table, GM, key, "Miento", "Finjo")
    table.do(GM, "hand_over", table.keys["Greta"], player=table.seat("Nueva").key)

    assert story(table, "Nueva", key) == story(table, "Fabian", key) == "Sonrío. Finjo."
    assert story(table, "Lourdes", key) == "Sonrío."


def test_a_change_to_a_passage_shows_to_its_readers_alone(table, key):
    def cursors():
        return {name: cursor_of(table.get(name, "scene", table.scene).text) for name in table.names}

    before = cursors()
    swap(table, GM, key, "veneno", "almendras")

    assert [name for name, now in cursors().items() if now != before[name]] == ["Greta"]
    assert "edited" in table.read("Greta")
    assert "A passage for some readers Huele a veneno." in table.read("Greta", "post_history", key)


def test_new_readers_get_it_as_unread_and_former_ones_lose_it(table, key):
    table.read("Fabian")
    edit(
        table, GM, key, lambda _markup: p("Llueve.") + only_for(table, "Almendras.", "Fabian") + p("Y calla.")
    )

    assert Unread.objects.filter(member=table.members["Fabian"]).exists()
    assert "veneno" not in table.read("Fabian", "post_history", key)
    assert not any(word in table.read("Greta", "post_history", key) for word in ("Almendras", "veneno"))
    assert "veneno" in table.read(GM, "post_history", key)


def test_an_editor_who_may_not_read_it_neither_sees_it_nor_moves_it(table):
    key = write(table, "Lourdes", p("Abro.", "Entro."))
    stale = opened(table, "Lourdes", key)[1]
    swap(table, GM, key, p("Entro."), only_for(table, "La ves temblar.", "Greta") + p("Entro."))

    assert "temblar" not in table.get("Lourdes", "edit_post", key).text
    table.do("Lourdes", "edit_post", key, body="Llamo.\n\nAbro.\n\nPaso.", seen=stale)

    assert story(table, "Greta", key) == "Llamo. Abro. La ves temblar. Paso."


def test_a_stale_edit_cannot_replace_a_passage_unseen(table, key):
    markup, stale = opened(table, GM, key)
    swap(table, GM, key, "veneno", "almendras")

    refused = table.rebuffed(GM, "edit_post", key, body=RICH + markup + p("Fin."), seen=stale)

    assert "changed while you were writing" in errors_on(refused)


def test_a_deleted_post_takes_its_passages_and_brings_them_back(table, key):
    table.do(GM, "delete_post", key)
    assert "post found" not in table.read("Greta", "search", q="veneno")
    assert "veneno" in table.read(GM, "post_history", key)

    table.do(GM, "restore_post", key)
    assert story(table, "Greta", key) == "Llueve. Huele a veneno. Y calla."


def test_a_mention_calls_only_a_reader_of_the_passage(table):
    key = write(table, GM, p("Llueve."), only_for(table, "@Greta, vigila a @Lourdes.", "Greta"))
    assert mentioned(table) == {"Greta"}

    edit(table, GM, key, lambda markup: markup + only_for(table, "Y tú, @Fabian.", "Fabian"))
    assert mentioned(table) == {"Greta", "Fabian"}


@pytest.mark.parametrize("asked", ["VENENO", "vene*", '"huele a"', "llueve veneno"])
def test_its_readers_find_it(table, key, asked):
    assert "Llueve. Huele a veneno. Y calla." in table.read("Greta", "search", q=asked)
    assert "post found" not in table.read("Lourdes", "search", q=asked)


def test_quoting_it_starts_private_and_warns_before_it_goes_further(table, key):
    assert "veneno" not in table.get("Greta", "quote", key).text
    address = table.url("quote_passage", key, Passage.unfiltered.get().key)
    assert address in table.get("Greta", "scene", table.scene).text
    form = form_on(table.client("Greta").get(address), "post/")
    assert form["reach"] == "gm"

    warned = table.rebuffed("Greta", "new_post", table.scene, **form | {"reach": "everyone"})
    assert "Yes, let it be read by Lourdes and Fabian too" in text(warned)

    table.do("Greta", "new_post", table.scene, **form)
    quoting = Post.unfiltered.latest("pk").key
    assert "Huele a veneno." in story(table, GM, quoting)
    assert "Lourdes and Fabian" in text(table.rebuffed("Greta", "readdress_post", quoting, reach="everyone"))


def test_the_gm_reveals_one_and_the_others_keep_their_places(table):
    secrets = only_for(table, "Dos, @Lourdes.", "Greta"), only_for(table, "Tres.", "Fabian")
    key = write(table, GM, p("Uno."), *secrets, p("Cuatro."))
    passage = Passage.unfiltered.get(rank=0).key
    for name in table.names:
        table.read(name)
    assert table.url("reveal_passage", key, passage) in table.get(GM, "scene", table.scene).text
    form = form_on(table.get(GM, "reveal_passage", key, passage))

    for _tap in range(2):
        table.do(GM, "reveal_passage", key, passage, **form)
    assert "revealed already" in table.read(GM)

    assert {one.member for one in Unread.objects.all()} == {table.members["Lourdes"], table.members["Fabian"]}
    assert mentioned(table) == {"Lourdes"}
    assert story(table, "Lourdes", key) == "Uno. Dos, @Lourdes. Cuatro."
    assert story(table, "Fabian", key) == "Uno. Dos, @Lourdes. Tres. Cuatro."


def test_a_turn_takes_one_and_offers_it_again_once_undone(table):
    table.start()
    table.spend(2, 1, 0)
    table.roll("Greta", 5, body=RICH + p("Golpeo.") + only_for(table, "Fallo aposta.", "Fabian"))
    assert "Fallo aposta" in table.read("Fabian")

    table.undo()

    offered = form_on(table.get("Greta", "prompt", table.prompt("Greta", "roll")))
    table.roll("Greta", **offered)
    assert table.read("Fabian").count("Fallo aposta") == 2
    assert "Fallo aposta" not in table.read("Lourdes")


@pytest.mark.parametrize("public", [p("Golpeo."), ""])
def test_a_fight_played_in_one_visit_posts_it_with_the_roll(table, public):
    table.start()
    key = table.prompt("Greta", "spend")
    words = RICH + public + only_for(table, "Fallo aposta.", "Fabian")
    table.do("Greta", "prompt", key, **form_on(table.get("Greta", "prompt", key)) | {"body": words})
    plan = (table.fight, table.keys["Greta"])
    assert escape(words) in table.get("Greta", "fight_plan", *plan).text
    assert "Fallo aposta" in table.read(GM, "fight_plan", *plan)

    table.answer("Lourdes", "spend", spend=0)
    table.answer("Fabian", "spend", spend=0, dice=(1,))
    assert ["Fallo aposta" in table.read(name) for name in ("Fabian", "Lourdes")] == [True, False]


def test_a_turn_told_only_in_a_passage_sends_it_privately(table):
    table.start()
    table.spend(2, 1, 0)
    table.roll("Greta", 5, body=RICH + only_for(table, "Fallo aposta."))

    assert "Only for the GM Fallo aposta." in table.read(GM)


def test_an_image_attached_without_javascript_leaves_the_passages_as_they_were(table):
    key = write(table, GM, p("Mira."), only_for(table, "Veneno.", "Greta"), file=saved())

    assert "<img" in Post.unfiltered.get(key=key).body
    assert "Veneno" in table.read("Greta")
    assert "Veneno" not in table.read("Lourdes")


def test_words_offered_to_copy_say_where_a_passage_is(table):
    written = RICH + p("Llueve.") + only_for(table, "Veneno.", "Greta") + p("Y calla.")

    assert words_of(written).split("\n\n") == [
        *("Llueve.", "[A passage for some readers begins]", "Veneno.", "[The passage ends]", "Y calla.")
    ]


@pytest.mark.parametrize(("who", "eyes", "has_it"), [("Greta", "own", True), (GM, "everyone", False)])
def test_a_book_has_it_only_for_its_readers(table, key, who, eyes, has_it):
    book = table.client(who).post(table.url("book"), {"choice": "print", "eyes": eyes}, follow=True)

    assert ("Llueve. Only for Greta (and the GM) Huele a veneno. Y calla." in text(book)) == has_it
    assert ("Llueve. Y calla." in text(book)) != has_it
