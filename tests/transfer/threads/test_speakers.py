import pytest

from rolnegro.scenes.models import Post
from rolnegro.transfer.threads.models import Origin
from tests.play.table import GM
from tests.transfer.threads.bringing import bring, offered, preview
from tests.transfer.threads.samples import said

pytestmark = pytest.mark.django_db


@pytest.fixture
def first(table):
    names = ["La Rubia", "Director", "La Rubia", "La Rubia"]
    thread = "".join(said(f"1{hour}:00", "Hola.", name) for hour, name in enumerate(names))
    bring(table, thread, scene=table.scene, name_0="director")
    return Post.unfiltered.earliest("pk").key


def speakers():
    return [str(post.character or post.voice) for post in Post.unfiltered.order_by("position")]


def test_one_post_changes_its_speaker_and_keeps_its_readers(table, first):
    assert "Correct the speaker" in table.read(GM, "post", first)
    table.do(GM, "correct_speaker", first, speaker=table.keys["Greta"])
    assert speakers() == ["Greta", "director", "director", "director"]
    assert "Hola" not in table.read("Greta")
    table.do(GM, "correct_speaker", first, speaker="director")
    assert speakers() == 4 * ["director"]


def test_all_the_posts_of_a_name_change_together_and_the_next_copy_follows(table, first):
    assert "Also the other 2 posts that came into this scene as “La Rubia”" in table.read(
        GM, "correct_speaker", first
    )
    table.do(GM, "correct_speaker", first, speaker=table.keys["Greta"], likes="on")
    assert speakers() == ["Greta", "director", "Greta", "Greta"]
    assert (
        offered(preview(table, text=said("20:00", "Adiós.", "La Rubia"))[1])["name_0"] == table.keys["Greta"]
    )


@pytest.mark.parametrize("count", [1, 2])
def test_one_post_corrected_alone_does_not_carry_its_name_along(table, first, count):
    bring(table, "".join(said(f"2{hour}:00", "Entra alguien.") for hour in range(count)), scene=table.scene)
    table.do(GM, "correct_speaker", Post.unfiltered.latest("pk").key, speaker=table.keys["Greta"])
    assert offered(preview(table, text=said("23:00", "Anochece."))[1])["name_0"] == "director"


def test_a_name_follows_its_posts_when_each_is_corrected_alone(table, first):
    for post in Post.unfiltered.filter(origin__name="La Rubia"):
        table.do(GM, "correct_speaker", post.key, speaker=table.keys["Greta"])
    page = preview(table, text=said("20:00", "Adiós.", "La Rubia"))[1]
    assert offered(page)["name_0"] == table.keys["Greta"]


def test_posts_stored_with_no_name_go_by_their_speaker(table, first):
    Origin.objects.update(name=None)
    table.do(GM, "correct_speaker", first, speaker=table.keys["Greta"])
    page = table.read(GM, "correct_speaker", Post.unfiltered.latest("pk").key)
    assert "Also the other 2 posts that came into this scene as “Director”" in page


def test_a_post_written_here_keeps_its_speaker(table):
    table.post("Greta", "Soy yo.")
    key = Post.unfiltered.get().key
    assert "Correct the speaker" not in table.read(GM, "post", key)
    table.rebuffed(GM, "correct_speaker", key, speaker="director", status=404)
