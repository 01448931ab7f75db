import pytest

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Audience, Character
from rolnegro.images import quotas
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.live.cursor import cursor
from rolnegro.scenes.models import Aside, Post, PostWords, Scene
from rolnegro.transfer.threads.queries import imports
from tests.play.table import GM, text
from tests.transfer.threads.bringing import bring, told
from tests.transfer.threads.samples import CLIMB, OPENING, TEXT, WHISPER, said

pytestmark = pytest.mark.django_db


def latest(table):
    return imports(table.campaign).first().result


def form_of(table, key):
    return {"seen": table.get(GM, "take_back_import", key).context["erasure"].version, "form_key": key}


def take_back(table, key):
    table.do(GM, "take_back_import", key, **form_of(table, key))


def test_it_says_what_it_will_erase_and_then_leaves_nothing_of_it(table):
    def rows():
        return [
            model._default_manager.count() for model in (Scene, Post, PostWords, Aside, Character, Audience)
        ]

    before = rows()
    bring(table, TEXT)
    key = latest(table)
    table.do(GM, "release_posts", key, everyone="on")
    assert "Posts: 3, from 7 Mar 2024 to 8 Jul 2024. Take the import back" in table.read(GM, "send_thread")
    page = table.read(GM, "take_back_import", key)
    assert "3 posts in “1. El faro” The scene “1. El faro”, which has nothing else" in page
    assert "have no other use: Íñigo Posts already released: 2." in page

    form = form_of(table, key)
    for _tap in range(2):
        table.do(GM, "take_back_import", key, **form)
    assert rows() == before
    assert quotas.megabytes(table.members[GM].user_id).used == 0
    assert table.get(GM, "take_back_import", key).status_code == 404
    bring(table, TEXT)
    assert Post.unfiltered.count() == 3


def test_other_imports_and_whatever_was_made_here_stay(table):
    bring(table, OPENING + said("22:00", "Buenas.", "El farero"), title="El faro")
    table.scene = first = latest(table)
    keeper = Character.objects.get(name="El farero")
    table.post(GM, "Sigo yo.", speaker=keeper.key)
    bring(table, CLIMB + WHISPER, scene=first)
    take_back(table, first)
    assert told(table) == ["- ¡Yo! - dice, y piensa: qué remedio.", "Escondo el catalejo.", "Sigo yo."]
    assert Character.objects.filter(name__in=["El farero", "Íñigo"]).count() == 2


def test_a_character_that_was_given_to_a_player_stays(table):
    bring(table, WHISPER, scene=table.scene)
    Character.objects.filter(name="Íñigo").update(player=table.members["Greta"])
    take_back(table, latest(table))
    assert Character.objects.filter(name="Íñigo").exists()
    assert Scene.objects.filter(key=table.scene).exists()


def test_a_post_that_moved_goes_too_and_a_page_drawn_before_asks_again(table):
    bring(table, TEXT)
    key = latest(table)
    stale = form_of(table, key)
    table.do(GM, "move_post", Post.unfiltered.earliest("pk").key, query={"to": table.scene})
    page = text(table.rebuffed(GM, "take_back_import", key, **stale))
    assert "Nothing was erased" in page
    assert "1 post in “La brecha” 2 posts in “1. El faro”" in page
    take_back(table, key)
    assert not Post.unfiltered.exists()


def test_only_its_readers_notice(table):
    def cursors():
        for member in table.members.values():
            member.refresh_from_db()
        readers = [Reader(table.members[name]) for name in ("Greta", "Lourdes")]
        return [cursor(reader, access_to_scene(reader, table.scene)) for reader in readers]

    bring(table, OPENING, scene=table.scene)
    table.do(GM, "release_posts", table.scene, readers=[table.keys["Greta"]])
    table.post(GM, "Amanece.")
    before = cursors()
    take_back(table, latest(table))
    assert [one != other for one, other in zip(before, cursors(), strict=True)] == [True, False]
