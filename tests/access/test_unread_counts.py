"""Counts for many scenes at once agree with each scene's own filter."""

import pytest
from django.utils import timezone

from rolnegro.characters.audiences import Reader
from rolnegro.scenes import access, news, queries
from rolnegro.scenes.models import Post, Removal, Unread
from tests.access.roles import MEMBERS

pytestmark = pytest.mark.django_db


def test_a_mark_on_every_post_counts_only_those_that_the_reader_may_read(world):
    Post.objects.filter(key=world.keys["public_post"]).update(removed=Removal.WHOLE)
    for member in (world.members[role] for role in MEMBERS):
        marks = (Unread(member=member, post=one, since=timezone.now()) for one in Post.objects.only("pk"))
        Unread.objects.bulk_create(marks, ignore_conflicts=True)
        seats = access.to_all_scenes(Reader(member))

        (found,) = (one for one in news.for_user(member.user_id) if one.reader.member == member)

        readable = {
            seat.scene: (seat.posts.count(), seat.posts.first()) for seat in seats if seat.posts.exists()
        }
        assert readable
        assert {one.scene: (one.count, one.first) for one in found.backlogs} == readable
        assert found.owed == {seat.scene: prompts for seat in seats if (prompts := queries.owed(seat))}
