"""The full-text index gives the same answers on every database."""

import pytest
from django.db import connection, transaction

from rolnegro.campaigns.write_path import Submission, begin, lock
from rolnegro.characters.audiences import Reader
from rolnegro.scenes.access import access_to_all_scenes
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.posts.publishing import words_changed
from rolnegro.scenes.word_index import index
from rolnegro.scenes.word_index.phrases import phrases_in
from rolnegro.search.queries import Search, find, to_show
from tests.factories import MemberFactory, by

pytestmark = pytest.mark.usefixtures("shared_database")


def campaign_with(*posts):
    gm = MemberFactory(role="gm")
    scene = open_scene(by(gm), SceneSetup("El puerto", []))
    return gm, [write_post(by(gm), scene, NewPost(words, "")) for words in posts]


def found(gm, typed):
    reader = Reader(gm)
    seats = access_to_all_scenes(reader)
    return [post.key for post in to_show(seats, find(reader, seats, Search(phrases_in(typed)), most=20))]


def test_what_a_search_finds():
    long = " ".join(f"de {number:x}" for number in range(9000)) + " de madrugada " + "z" * 3000
    gm, keys = campaign_with(
        Words("La NIÑA miró el camión.", "Straße Москва 東京"),
        Words("El camion de O'Hara, near Jean-Pol: 50% AND más."),
        Words(long),
    )
    expected = {
        "CAMIÓN": [1, 0],
        "nina camion": [0],
        "cami": [],
        "cami*": [1, 0],
        '"el camion de"': [1],
        '"camion el"': [],
        '"miro el cam"*': [0],
        '"camion strasse"': [],
        "strasse москва 東京": [0],
        "o'hara jean-pol 50%": [1],
        "NEAR AND -mas": [1],
        "camion OR madrugada": [],
        "terms:camion": [],
        "') & !( \\ camion:*": [1, 0],
        '"de madrugada"': [2],
        "z" * 100: [2],
    }
    assert {typed: [keys.index(key) for key in found(gm, typed)] for typed in expected} == expected


def test_the_index_itself_keeps_campaigns_apart():
    (gm, keys), _ = campaign_with(Words("Un faro.")), campaign_with(Words("Otro faro."))
    matching = Post.unfiltered.filter(index.having(*index.question(gm.campaign_id, phrases_in("f*"))))
    assert [post.key for post in matching] == keys


def test_only_a_posts_present_words_are_found():
    gm, keys = campaign_with(Words("Fue el cura."))

    @transaction.atomic
    def rewrite(body):
        Post.unfiltered.filter(key=keys[0]).update(body=body)
        act = begin(lock(gm.campaign_id), gm, "post.edit", Submission(gm))
        words_changed(act, Post.unfiltered.get(key=keys[0]))

    rewrite("<p>Fue el viento.</p>")
    assert (found(gm, "cura"), found(gm, "viento")) == ([], keys)
    rewrite("")
    assert found(gm, "fue") == []


def test_the_query_is_one_that_the_index_can_answer():
    matching = Post.unfiltered.filter(index.having(*index.question(1, phrases_in("faro"))))
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # The tables are too small for any index to pay.
            cursor.execute("SET LOCAL enable_seqscan = off; SET LOCAL enable_indexscan = off")
        assert "scenes_fulltext" in matching.explain()
