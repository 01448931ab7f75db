"""Who reads a post once it is moved or widened, and what its page says of that."""

import re
from importlib import import_module

import pytest
from django.apps import apps
from django.utils.html import strip_tags

from rolnegro.campaigns.models import Role
from rolnegro.characters.models import Character
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.models import Post, Scene
from tests.factories import by
from tests.play.pages import errors_on
from tests.play.table import GM, text
from tests.replays import replayed
from tests.scenes.test_mentions import as_version_1
from tests.systems.sombra.table import SUCCESS, THUG, WATCHER, SombraTable
from tests.transfer.archive.files import exported, imported


@pytest.fixture
def table(db):
    return replayed(SombraTable)


def latest():
    return Post.unfiltered.latest("pk").key


def attic(table, *names):
    return open_scene(by(table.members[GM]), SceneSetup("El desván", [table.keys[one] for one in names]))


def who_reads(table, key, who=GM):
    return strip_tags(
        re.search(r'id="readers".*?<p>(.*?)</p>', table.get(who, "post", key).text, re.DOTALL)[1]
    )


def test_an_author_loses_a_post_that_is_moved_to_a_scene_which_they_cannot_open(table):
    table.post("Greta", "Subo la escalera.")
    key, there, author = latest(), attic(table, "Lourdes"), table.members["Greta"]

    assert f"Will no longer see it: {author.name} and" in table.read(GM, "move_post", key, to=there)
    table.do(GM, "move_post", key, query={"to": there})

    assert table.get("Greta", "scene", there).status_code == 404
    assert table.get("Greta", "post", key).status_code == 404
    pages = [table.client("Greta").get("/"), table.get("Greta", "campaign")]
    pages.append(table.get("Greta", "search", q="escalera"))
    assert ["desván" in page.text for page in pages] == [False] * 3
    assert who_reads(table, key) == "Lourdes and the GM."


def test_a_post_that_release_0_1_0_moved_is_recognised_in_its_database_and_its_archive(table):
    table.post("Greta", "Me quedo.")
    table.post("Greta", "Subo la escalera.")
    there = attic(table, "Lourdes")
    table.do(GM, "move_post", latest(), query={"to": there})
    Post.unfiltered.update(moved=False)
    archive = as_version_1(exported(table.campaign))
    assert table.get("Greta", "scene", there).status_code == 200

    import_module("rolnegro.scenes.migrations.0009_earlier_moves").mark_moved(apps, None)

    assert table.get("Greta", "scene", there).status_code == 404
    for campaign in (table.campaign, imported(archive)):
        moved = Post.unfiltered.filter(scene__campaign=campaign, moved=True)
        assert [post.body for post in moved] == ["<p>Subo la escalera.</p>"]


def test_an_author_reads_a_moved_post_again_on_joining_its_scene(table):
    table.post("Greta", "Subo la escalera.")
    key, there = latest(), attic(table, "Lourdes")
    table.do(GM, "move_post", key, query={"to": there})

    table.do(GM, "edit_scene", there, title="El desván", cast=[table.keys["Greta"]], past="no")

    assert "Subo la escalera." in table.read("Greta", "scene", there)
    assert who_reads(table, key) == f"Lourdes, {table.members['Greta'].name} and the GM."


def test_a_recipient_who_cannot_open_the_new_scene_is_not_among_the_readers(table):
    table.post(GM, "Un crujido.", reach="named", recipients=[table.keys["Greta"], table.keys["Lourdes"]])
    key = latest()
    assert who_reads(table, key) == "Greta, Lourdes and the GM."

    table.do(GM, "move_post", key, query={"to": attic(table, "Lourdes")})

    assert who_reads(table, key) == who_reads(table, key, "Lourdes") == "Lourdes and the GM."


def test_someone_who_left_does_not_learn_which_recipients_came_after(table):
    table.post(GM, "Un crujido.", reach="named", recipients=[table.keys["Greta"], table.keys["Lourdes"]])
    key, there = latest(), attic(table, "Lourdes")
    table.do(GM, "move_post", key, query={"to": there})
    table.do(GM, "edit_scene", there, title="El desván", cast=[], past="no")
    before = who_reads(table, key, "Lourdes")

    table.do(GM, "edit_scene", there, title="El desván", cast=[table.keys["Greta"]], past="no")

    assert (
        who_reads(table, key, "Lourdes")
        == before
        == "Those of its recipients who can open the scene and the GM."
    )


@pytest.mark.parametrize("role", [Role.PLAYER, Role.SPECTATOR])
def test_the_author_of_a_private_post_out_of_character_is_among_its_readers(table, role):
    author, off_topic = table.seat("author", role), Scene.objects.get(title="Off-topic").key
    table.do("author", "new_post", off_topic, body="Una duda.", reach="gm")

    assert who_reads(table, latest()) == f"{author.name.capitalize()} and the GM."


def test_an_author_is_named_only_once_no_character_of_theirs_stands_for_them(table):
    table.post("Greta", "Me escondo.", reach="gm")
    assert who_reads(table, latest()) == "Greta and the GM."

    Character.objects.filter(name="Greta").update(player=table.members["Lourdes"])

    assert who_reads(table, latest()) == f"Greta, {table.members['Greta'].name} and the GM."


def test_only_the_gm_reads_a_deleted_post(table):
    table.post("Greta", "Me arrepiento.")
    table.do("Greta", "delete_post", latest())

    assert who_reads(table, latest()) == "The GM."


HIDDEN_ROLLS = {
    "sombra": ({"trait": "sneak", "reason": "Ganzúa", "hidden": "on"}, SUCCESS),
    "free": ({"dice1_notation": "1d20", "dice1_reason": "Ganzúa", "dice1_secrecy": "hidden"}, [17]),
}


@pytest.mark.parametrize("kind", HIDDEN_ROLLS)
@pytest.mark.parametrize(
    ("who", "route", "form"), [("Greta", "readdress_post", {"reach": "everyone"}), (GM, "reveal_post", {})]
)
def test_a_hidden_roll_is_shown_to_others_only_after_asking(table, kind, who, route, form):
    roll, faces = HIDDEN_ROLLS[kind]
    table.post("Greta", "", dice=faces, **roll)
    key = latest()

    asked = table.rebuffed(who, route, key, **form)

    assert "would see its dice and its result" in errors_on(asked)
    assert "Yes, let it reach Lourdes and the spectators" in text(asked)
    assert "Ganzúa" not in table.read("Lourdes")
    table.do(who, route, key, widen="Lourdes, the spectators", **form)
    assert "Ganzúa" in table.read("Lourdes")


def test_each_wider_audience_of_a_hidden_roll_is_asked_about_and_a_narrower_is_not(table):
    roll, faces = HIDDEN_ROLLS["sombra"]
    table.post("Greta", "", dice=faces, **roll)
    key, both = latest(), {"reach": "named", "recipients": [table.keys["Lourdes"]]}
    table.rebuffed(GM, "readdress_post", key, **both)
    table.do(GM, "readdress_post", key, widen="Lourdes", **both)

    table.rebuffed(GM, "reveal_post", key, widen="Lourdes")
    table.do(GM, "readdress_post", key, reach="gm")

    assert ["Ganzúa" in table.read(who) for who in ("Lourdes", WATCHER)] == [False, False]


def test_the_answer_to_a_hidden_roll_and_its_ranking_are_asked_about_too(table):
    table.roll_as("Greta", against={THUG: "notice"}, hidden="on", dice=SUCCESS)
    table.answer(GM, "oppose", dice=SUCCESS, grades=0)

    for post in Post.unfiltered.order_by("-pk")[:2]:
        assert "would see its dice" in errors_on(table.rebuffed(GM, "reveal_post", post.key))
