"""Who reads a post, and how a reply or a quote keeps to that."""

import pytest

from rolnegro.scenes.models import Post
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, Table, text
from tests.replays import replayed

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    return replayed(Table, ("Greta", "Lourdes", "Fabian"))


def whisper(table, who, body, *to):
    table.post(who, body, reach="named" if to else "gm", recipients=[table.keys[name] for name in to])
    return Post.objects.latest("pk").key


def begun(table, who, route, post):
    form = form_on(table.get(who, route, post), "/post/")
    return {name: value for name, value in form.items() if name != "form_key"}


def test_a_post_names_its_readers_and_a_latecomer_is_not_among_them(table):
    table.restage("Greta", "Lourdes")
    table.post("Greta", "Antes.")
    before = Post.objects.latest("pk").key
    table.restage("Greta", "Lourdes", "Fabian", open_to_spectators="on")

    assert "Who reads it Greta, Lourdes, the spectators and the GM." in table.read("Lourdes", "post", before)
    assert "Who reads it Greta, Fabian and the GM." in table.read(
        GM, "post", whisper(table, "Greta", "Psst.", "Fabian")
    )
    table.restage("Greta", "Fabian")
    assert "Who reads it Everyone who was in the scene and the GM." in table.read("Lourdes", "post", before)


def test_a_reply_starts_with_the_audience_of_what_it_answers_and_its_button_says_so(table):
    secret = whisper(table, "Greta", "El sereno miente.", "Lourdes")
    assert "Post for Greta Post for the GM alone" in table.read("Lourdes", "reply", secret)
    table.do(
        "Lourdes", "new_post", table.scene, **begun(table, "Lourdes", "reply", secret) | {"body": "Lo sé."}
    )

    assert ["Lo sé." in table.read(who) for who in table.names] == [True, True, False]
    assert [one.key for one in Post.objects.latest("pk").sources.all()] == [secret]
    assert begun(table, "Greta", "reply", whisper(table, GM, "Oyes pasos.", "Greta"))["reach"] == "gm"


def test_a_quote_of_a_secret_is_widened_only_for_the_very_names_agreed_to(table):
    form = begun(table, "Greta", "quote", whisper(table, GM, "La llave está <aquí>.", "Greta"))
    to_lourdes = form | {"reach": "named", "recipients": [table.keys["Lourdes"]]}
    warned = table.rebuffed("Greta", "new_post", table.scene, **to_lourdes)
    assert errors_on(warned)
    assert "Yes, let it be read by Lourdes too" in text(warned)
    assert form_on(warned, "/post/")["body"] == form["body"]

    to_all = form | {"reach": "everyone", "widened_to": "Lourdes"}
    assert "by Lourdes and Fabian too" in text(table.rebuffed("Greta", "new_post", table.scene, **to_all))
    table.do("Greta", "new_post", table.scene, **to_lourdes, widened_to="Lourdes")
    assert "La llave está <aquí>." in table.read("Lourdes")
    assert "La llave" not in table.read("Fabian")


def test_quoting_the_past_before_a_latecomer_warns_and_a_quote_leaves_out_its_own_quotes(table):
    table.restage("Greta", "Lourdes")
    table.post("Greta", "Primero.")
    first = begun(table, "Lourdes", "quote", Post.objects.latest("pk").key)
    table.do("Lourdes", "new_post", table.scene, **first | {"body": first["body"] + "<p>Segundo.</p>"})
    table.restage("Greta", "Lourdes", "Fabian")

    second = begun(table, "Greta", "quote", Post.objects.latest("pk").key)
    assert "<cite>Lourdes</cite>" in second["body"]
    assert "Segundo." in second["body"]
    assert "Primero." not in second["body"]
    assert "by Fabian too" in text(table.rebuffed("Greta", "new_post", table.scene, **second))
