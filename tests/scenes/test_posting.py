"""Writing a post."""

from rolnegro.campaigns.models import Role
from rolnegro.characters.models import Character
from rolnegro.common.richtext.plain import to_text
from rolnegro.scenes.models import Post, Scene, Voice
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, Table, text


def unposted(table, who, **data):
    usual = {"speaker": table.keys.get(who, "director"), "reach": "everyone", "body": "Hola."}
    return table.rebuffed(who, "new_post", table.scene, **usual | data)


def test_the_composer_as_drawn_posts_as_ones_character_with_notes(table):
    composer = form_on(table.get("Greta", "scene", table.scene))
    words = {"body": "- <i>Corre</i> & calla.\r\n\r\nY corro.", "notes": "Mañana no estoy."}
    response = table.do("Greta", "new_post", table.scene, **composer | words)

    post = Post.unfiltered.get()
    assert response.url == f"{table.url('scene', table.scene)}#post-{post.key}"
    assert (post.character.name, post.body) == (
        "Greta",
        "<p>- &lt;i&gt;Corre&lt;/i&gt; &amp; calla.</p><p>Y corro.</p>",
    )
    page = table.get("Lourdes", "scene", table.scene)
    assert "- &lt;i&gt;Corre&lt;/i&gt; &amp; calla." in page.text
    assert "Mañana no estoy." in text(page)


def test_the_gm_posts_as_director_as_a_new_name_and_as_a_players_character(table):
    table.post(GM, "Llueve.")
    table.post(GM, "¿Quién va?", speaker="new", new_speaker="El Sereno")
    table.post(GM, "Pasen.", speaker="new", new_speaker="el sereno")
    table.post(GM, "Gracias.", speaker=table.keys["Greta"])

    director, first, second, greta = Post.unfiltered.order_by("pk")
    assert director.voice == Voice.DIRECTOR
    assert first.character == second.character == Character.objects.get(player=None)
    assert greta.character.name == "Greta"
    page = table.read("Lourdes")
    assert "El Sereno" in page
    assert table.members[GM].name in page


def test_a_new_speaker_needs_a_name_and_a_refused_post_creates_nobody(table):
    assert "name" in errors_on(unposted(table, GM, speaker="new"))
    assert form_on(unposted(table, GM, speaker="new", new_speaker="Eco", body=""))["new_speaker"] == "Eco"


def test_a_player_speaks_only_as_their_own(table):
    for speaker in (table.keys["Lourdes"], "director", "new", ""):
        assert form_on(unposted(table, "Greta", speaker=speaker, new_speaker="Eco"))["body"] == "Hola."


def test_in_off_topic_everyone_posts_as_themselves(table):
    table.seat("Vip", Role.SPECTATOR)
    off_topic = Scene.objects.get(title="Off-topic").key
    for who in (GM, "Greta", "Vip"):
        table.do(who, "new_post", off_topic, body=f"Soy {who}.", reach="everyone")

    assert {(post.voice, post.character) for post in Post.unfiltered.all()} == {(Voice.MEMBER, None)}
    page = table.read("Lourdes", "scene", off_topic)
    assert all(table.members[who].name in page for who in (GM, "Greta", "Vip"))


def test_recipients_decide_who_reads_the_post_and_its_notes(db):
    table = Table(("Greta", "Lourdes", "Fabian"))
    table.post("Greta", "Susurro.", notes="Aparte.", reach="named", recipients=[table.keys["Lourdes"]])
    table.post("Greta", "Confesión.", reach="gm")
    table.post(GM, "Apunte.", reach="gm", speaker=table.keys["Greta"])

    words = ("Susurro.", "Aparte.", "Confesión.", "Apunte.")
    pages = {who: table.read(who) for who in table.members}
    assert {who: [word for word in words if word in page] for who, page in pages.items()} == {
        GM: ["Susurro.", "Aparte.", "Confesión.", "Apunte."],
        "Greta": ["Susurro.", "Aparte.", "Confesión."],
        "Lourdes": ["Susurro.", "Aparte."],
        "Fabian": [],
    }


def test_doubtful_recipients_are_never_guessed(table):
    lourdes = [table.keys["Lourdes"]]
    assert "who should read it" in errors_on(unposted(table, "Greta", reach="named"))
    assert form_on(unposted(table, "Greta", recipients=lourdes))["recipients"] == lourdes

    table.restage("Greta")
    stale = unposted(table, "Greta", reach="named", recipients=lourdes)
    assert "no longer" in errors_on(stale)
    assert form_on(stale)["reach"] == "named"


def test_an_empty_post_is_refused_but_notes_alone_are_a_post(table):
    assert "empty" in errors_on(unposted(table, "Greta", body=" \r\n\t"))
    table.post("Greta", "", notes="Hoy no puedo.")
    assert Post.unfiltered.get().notes == "<p>Hoy no puedo.</p>"


def test_the_limit_counts_characters_and_a_line_break_as_one(table):
    longest = "🐕\r\n" * 49_999 + "ya"
    table.post("Greta", longest, notes=longest)
    assert len(to_text(Post.unfiltered.get().body)) == 100_000

    for field in ("body", "notes"):
        response = unposted(table, "Greta", **{field: "x" * 100_001})
        assert "100000" in errors_on(response)
        assert form_on(response)[field] == "x" * 100_001


def test_going_back_and_rewriting_posts_the_new_words(table):
    table.post("Greta", "Primero.", form_key="same")
    table.post("Greta", "Segundo.", form_key="same")
    table.post("Greta", "Segundo.", form_key="another")
    assert [to_text(post.body) for post in Post.unfiltered.order_by("pk")] == [
        "Primero.",
        "Segundo.",
        "Segundo.",
    ]
