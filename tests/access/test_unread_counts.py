"""Counts for many scenes at once agree with each scene's own filter."""

import pytest
from django.db.models import Q
from django.utils import timezone

from rolnegro.characters.audiences import ANYTHING, Reader
from rolnegro.scenes import many_scenes, queries
from rolnegro.scenes.access import access_to_all_scenes
from rolnegro.scenes.models import Post, Prompt, Removal, Roll, Unread
from rolnegro.scenes.unread import news
from tests.access.roles import MEMBERS

pytestmark = pytest.mark.django_db


def owed_in(seat):
    return [
        one for one in queries.open_prompts(seat) if one.is_awaited and queries.is_owed_by(seat.reader, one)
    ]


def test_a_mark_on_every_post_counts_only_those_that_the_reader_may_read(world):
    Post.unfiltered.filter(key=world.keys["public_post"]).update(removed=Removal.WHOLE)
    for member in (world.members[role] for role in MEMBERS):
        marks = (Unread(member=member, post=one, since=timezone.now()) for one in Post.unfiltered.only("pk"))
        Unread.objects.bulk_create(marks, ignore_conflicts=True)
        seats = access_to_all_scenes(Reader(member))

        (found,) = (one for one in news.for_user(member.user_id) if one.reader.member == member)

        readable = {
            seat.scene: (seat.posts.count(), seat.posts.first()) for seat in seats if seat.posts.exists()
        }
        assert readable
        assert {one.scene: (one.count, one.first) for one in found.backlogs} == readable
        assert found.owed == {seat.scene: prompts for seat in seats if (prompts := owed_in(seat))}


@pytest.mark.parametrize("role", sorted(MEMBERS))
def test_the_filters_for_many_scenes_are_those_of_each(world, role):
    reader = Reader(world.members[role])
    seats = access_to_all_scenes(reader)
    scope = many_scenes.UserScenes.of(seats)
    posts = {post for seat in seats for post in seat.posts}
    prompts = (seat.readable(Prompt).filter(closed_by=None) for seat in seats)

    assert set(many_scenes.UserCampaigns.of([reader]).scenes(Q())) == {seat.scene for seat in seats}
    assert set(scope.posts()) == posts
    assert set(scope.open_prompts()) == set().union(*prompts)
    rolls = Roll.unfiltered.filter(reader.may_read(ANYTHING), post__in=posts)
    assert set(scope.posts().filter(scope.has_roll())) == {roll.post for roll in rolls}
    assert set(many_scenes.last_posts(seats)) == {seat.posts.last() for seat in seats} - {None}
