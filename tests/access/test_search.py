"""Searching for each planted secret. The query is a marker's words without its brackets, so its echo is no find."""

import pytest
from django.urls import reverse

from rolnegro.characters.audiences import Reader
from rolnegro.scenes.access import access_to_all_scenes
from rolnegro.scenes.models import Post, Removal
from rolnegro.scenes.word_index.phrases import phrases_in
from rolnegro.search.queries import Search, find, to_show
from tests.access.markers import WORDS
from tests.access.roles import GM, MEMBERS, OTHER
from tests.access.visits import Answer, Visitor

pytestmark = pytest.mark.django_db


def found_by(reader, search):
    seats = access_to_all_scenes(reader)
    return to_show(seats, find(reader, seats, search, most=10_000))


@pytest.mark.parametrize("role", sorted(MEMBERS))
def test_a_search_counts_the_posts_that_the_scenes_show_and_no_other(world, role):
    reader = Reader(world.members[role])
    seats = access_to_all_scenes(reader)
    shown = {post for seat in seats for post in seat.posts.exclude(removed=Removal.WHOLE)}
    assert set(found_by(reader, Search())) == shown

    written = " ".join(post.body + post.notes for post in Post.unfiltered.all())
    planted = [name for name in WORDS if world.marker(name) in written]
    assert {"private_notes", "post_before_joining", "gm_only_post"} <= set(planted)
    for name in planted:
        found = found_by(reader, Search(phrases_in(name)))
        assert set(found) <= shown, name
        has_marker = any(world.marker(name) in post.body + post.notes for post in found)
        assert has_marker == any(world.marker(name) in post.body + post.notes for post in shown), name
        assert role in WORDS[name] or not has_marker, name


def test_the_page_for_a_secret_is_the_page_for_a_word_that_nobody_wrote(world):
    def page(role, words):
        address = reverse("search", args=[world.keys["campaign"]])
        return Answer.of(Visitor(world, role).client.get(address, {"q": words}), asked=[words]).text

    assert "1 post found" in page(GM, "gm_only_notes")
    assert page(OTHER, "gm_only_notes") == page(OTHER, "never_written")


def test_a_roll_that_is_not_for_the_reader_is_not_found_by_its_post(world):
    def with_roll(role):
        reader = Reader(world.members[role])
        found = found_by(reader, Search())
        rolled = set(found_by(reader, Search(with_roll=True)))
        assert rolled == {post for post in found if post.has_roll}
        return set(found), rolled

    (read, known), (_, rolled) = with_roll(OTHER), with_roll(GM)
    blind = {post for post in read & rolled if not post.unfiltered_rolls.exclude(reach="blind").exists()}
    assert blind
    assert known
    assert known <= rolled - blind
