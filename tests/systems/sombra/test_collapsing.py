"""Someone who goes down as time passes is announced to those who would see it."""

import pytest

from rolnegro.characters.models import Character
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.models import Post
from tests.factories import by
from tests.play.table import GM, text
from tests.replays import replayed
from tests.sombra.examples import hurt
from tests.systems.sombra.table import THUG, SombraTable


@pytest.fixture
def table(db):
    return replayed(SombraTable)


def wait(table, name, rounds):
    """Gives the preview that the GM read."""
    form = {"who": table.keys[name], "amount": rounds, "unit": "rounds", "reason": "Un secreto"}
    preview = table.send(GM, "pass_time", **form)
    table.do(GM, "pass_time", **form, previewed=preview.context["preview"].key)
    return text(preview)


def test_it_is_told_once_in_the_scenes_that_they_are_in(table):
    open_scene(by(table.members[GM]), SceneSetup("Lejos", [table.keys["Greta"]]))
    table.hurt("Lourdes", 10, hidden=10)
    assert "announced" not in wait(table, "Lourdes", 24)
    assert "It will be announced in: La brecha." in wait(table, "Lourdes", 1)
    wait(table, "Lourdes", 100)

    assert [post.scene.key for post in Post.unfiltered.all()] == [table.scene]
    page = table.read("Greta")
    assert ("Lourdes goes down, dying." in page, "Un secreto" in page) == (True, False)


def test_so_is_passing_out(table):
    table.outfit("Lourdes", hurt(hurt(table.sombra("Lourdes"), 4, lethal=False), 10, key="b"))
    wait(table, "Lourdes", 5)
    assert "Lourdes falls unconscious." in table.read("Greta")


@pytest.mark.parametrize("has_spoken", [False, True])
def test_a_character_of_the_gms_is_announced_only_to_those_who_have_met_them(table, has_spoken):
    Character.objects.filter(name=THUG).update(listed=False)
    if has_spoken:
        table.post(GM, "Alto.", speaker=table.keys[THUG])
    table.hurt(THUG, 10)
    wait(table, THUG, 100)
    assert (f"{THUG} goes down, dying." in table.read("Greta")) == has_spoken
