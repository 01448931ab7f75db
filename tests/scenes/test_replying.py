"""Who reads a post, and how a reply or a quote keeps to that."""

import pytest

from rolnegro.campaigns.models import Role
from rolnegro.characters.models import Reach
from rolnegro.notifications import inbox, passes
from rolnegro.scenes.actions.readdressing import readdress_post
from rolnegro.scenes.models import Post, Scene
from tests.factories import by
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, Table, text
from tests.replays import replayed

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    return replayed(Table, ("Greta", "Lourdes", "Fabian"))


def whisper(table, who, body, *to):
    table.post(who, body, reach="named" if to else "gm", recipients=[table.keys[name] for name in to])
    return Post.unfiltered.latest("pk").key


def begun(table, who, route, post):
    form = form_on(table.get(who, route, post), "/post/")
    return {name: value for name, value in form.items() if name != "form_key"}


def test_a_post_names_its_readers_and_a_latecomer_is_not_among_them(table):
    table.restage("Greta", "Lourdes")
    table.post("Greta", "Antes.")
    before = Post.unfiltered.latest("pk").key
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
    assert [one.key for one in Post.unfiltered.latest("pk").sources.all()] == [secret]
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
    first = begun(table, "Lourdes", "quote", Post.unfiltered.latest("pk").key)
    table.do("Lourdes", "new_post", table.scene, **first | {"body": first["body"] + "<p>Segundo.</p>"})
    table.restage("Greta", "Lourdes", "Fabian")

    second = begun(table, "Greta", "quote", Post.unfiltered.latest("pk").key)
    assert "<cite>Lourdes</cite>" in second["body"]
    assert "Segundo." in second["body"]
    assert "Primero." not in second["body"]
    assert "by Fabian too" in text(table.rebuffed("Greta", "new_post", table.scene, **second))


def off_topic(table, who, body, /, **form):
    scene = Scene.objects.get(title="Off-topic").key
    table.do(who, "new_post", scene, **form | {"body": body})
    return Post.unfiltered.latest("pk").key


def readers_of(table, post):
    return {who for who in table.members if table.get(who, "post", post).status_code == 200}


def test_a_reply_to_a_private_post_out_of_character_reaches_its_writer(table):
    asked = off_topic(table, "Greta", "¿Quedamos?", reach="named", recipients=[table.keys["Lourdes"]])
    for who in ("Lourdes", GM):
        reply = off_topic(table, who, "Vale.", **begun(table, who, "reply", asked))
        assert readers_of(table, reply) == {"Greta", "Lourdes", GM}

    asked = off_topic(table, "Greta", "¿Puedo faltar?", reach="gm")
    assert readers_of(table, off_topic(table, GM, "Sí.", **begun(table, GM, "reply", asked))) == {"Greta", GM}


@pytest.mark.parametrize("role", [Role.PLAYER, Role.SPECTATOR])
def test_a_reply_reaches_a_writer_who_has_no_character(table, role):
    guest = table.seat("guest", role)
    table.seat("other", role)
    asked = off_topic(table, "guest", "¿Hay sitio?", reach="gm")
    assert f"Post for {guest.name}" in table.read(GM, "reply", asked)
    reply = off_topic(table, GM, "Lo hay.", **begun(table, GM, "reply", asked))

    assert passes.gather()
    assert [alert.text for alert in inbox.listed(guest.user_id)] == ["A private post for you in “Off-topic”"]
    assert readers_of(table, reply) == {"guest", GM}
    page = table.read("guest", "post", reply)
    assert f"Only for {guest.name} (and the GM)" in page
    assert f"Who reads it {guest.name.capitalize()} and the GM." in page

    more = off_topic(table, GM, "Y pronto.", **begun(table, GM, "reply", reply))
    assert readers_of(table, more) == {"guest", GM}
    assert begun(table, "guest", "reply", more)["reach"] == "gm"
    readdress_post(by(table.members[GM]), more, Reach.NAMED, [guest.key])
    assert form_on(table.get(GM, "readdress_post", more))["recipients"] == [guest.key]
    readdress_post(by(table.members[GM]), more, Reach.GM)
    assert readers_of(table, more) == {GM}


def test_only_the_writer_who_is_answered_can_be_named_without_a_character(table):
    guest, other = table.seat("guest"), table.seat("other")
    asked = off_topic(table, "guest", "¿Hay sitio?", reach="gm")
    form, scene = begun(table, GM, "reply", asked) | {"body": "No."}, Post.unfiltered.get(key=asked).scene.key
    table.rebuffed(GM, "new_post", scene, **form | {"recipients": [other.key]})
    table.rebuffed(GM, "new_post", scene, **form | {"sources": "\0"})
    assert guest.name not in text(table.rebuffed("Greta", "new_post", scene, **form))
