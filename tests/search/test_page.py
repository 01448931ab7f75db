import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from rolnegro.characters.models import Reach
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.posts.posting import Words
from tests.factories import MemberFactory, by, make_character

pytestmark = pytest.mark.django_db


class Table:
    def __init__(self, client):
        self.gm = MemberFactory(role="gm")
        self.player = MemberFactory(campaign=self.gm.campaign)
        self.greta = make_character(self.gm, self.player, "Greta").key
        self.scene, self.client = self.open(), client
        client.force_login(self.player.user)

    def open(self, words=""):
        return open_scene(by(self.gm), SceneSetup("El puerto", [self.greta]), Words(words))

    def narrate(self, body, **more):
        return write_post(by(self.gm), self.scene, NewPost(Words(body), "", **more))

    def search(self, **query):
        return self.client.get(reverse("search", args=[self.gm.campaign.key]), query)

    def found(self, **query):
        return [result.post.key for result in self.search(**query).context["results"]]


@pytest.fixture
def table(client):
    return Table(client)


def test_words_and_filters_narrow_a_search_and_a_result_leads_to_its_post(table):
    told = table.narrate("El camión espera.")
    said = write_post(by(table.player), table.scene, NewPost(Words("Subo.", "¿Qué CAMION?"), table.greta))
    table.open("Otro camión.")

    assert len(table.found(q="camion")) == 3
    assert table.found(q="camion", scene=table.scene) == [said, told]
    assert table.found(speaker=table.greta) == [said]
    assert table.found(scene=table.scene, speaker="director") == [told]
    assert table.found(q="camion", roll="on") == []
    page = table.search(q="camion").text
    assert "El <mark>camión</mark> espera." in page
    assert "¿Qué <mark>CAMION</mark>?" in page
    assert f"?from={told}#post-{told}" in page


def test_secrets_take_no_place_on_a_page_and_more_results_cost_no_more_queries(table, monkeypatch):
    def cost():
        with CaptureQueriesContext(connection) as queries:
            table.search(q="faro")
        return len(queries)

    monkeypatch.setattr("rolnegro.search.views.PAGE_SIZE", 3)
    first = table.narrate("Un faro.")
    cost_of_one = cost()
    for _ in range(3):
        table.open("Otro faro.")
        table.narrate("El faro secreto.", reach=Reach.GM)

    assert "4 posts found" in table.search(q="faro").text
    assert table.found(q="faro", page=2) == [first]
    assert len(table.found(q="faro", page="x")) == 3
    assert cost() == cost_of_one


def test_a_search_that_cannot_be_made_says_why(table):
    table.narrate("Un faro.")
    assert "signs are not searched for" in table.search(q='"*-:').text
    assert "at most 200 characters" in table.search(q="faro " * 10_000).text
    assert len(table.found(q="un\0faro")) == 1
    assert table.search(scene="\0").status_code == 404


def test_results_are_counted_so_far_and_every_one_can_be_reached(table, monkeypatch):
    monkeypatch.setattr("rolnegro.search.views.PAGE_SIZE", 1)
    monkeypatch.setattr("rolnegro.search.views.COUNTED", 2)
    keys = [table.narrate("Un faro.") for _ in range(5)]
    assert "More than 2 posts found" in table.search(q="faro").text
    assert "Older results" in table.search(q="faro", page=2).text
    assert "5 posts found" in table.search(q="faro", page=5).text
    assert [table.found(q="faro", page=page)[0] for page in (1, 2, 3, 4, 5, 99)] == [*keys[::-1], keys[0]]


def test_the_filters_keep_what_was_chosen_and_a_result_stays_text(table):
    table.narrate("Un faro <script>.")
    page = table.search(q="faro", scene=table.scene).text
    assert f'<option value="{table.scene}" selected>El puerto</option>' in page
    assert "<mark>faro</mark> &lt;script&gt;." in page
