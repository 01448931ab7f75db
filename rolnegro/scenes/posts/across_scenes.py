"""The posts of many scenes, loaded together as `scenes.queries.posts` loads those of one."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_

from django.db.models import Q, QuerySet

from rolnegro.scenes.access import Access
from rolnegro.scenes.many_scenes import UserScenes
from rolnegro.scenes.models import InScene, Post, Revision
from rolnegro.scenes.posts.history import STILL_SHOWN
from rolnegro.scenes.queries import with_bylines, with_parts


class SharedReading:
    """What one or more readers all read, given the accesses of each."""

    def __init__(self, accesses_of_each: Iterable[Sequence[Access]]) -> None:
        self._scopes = [UserScenes.of(accesses) for accesses in accesses_of_each]

    def may_read(self, model: type[InScene]) -> Q:
        """The filter of the parts of posts that they read. The caller narrows them to `posts`."""
        return reduce(and_, (one.may_read(model.scene_path) for one in self._scopes))

    def posts(self) -> QuerySet[Post]:
        return Post.unfiltered.filter(*(one.shows_post() for one in self._scopes))

    def in_full(self, posts: QuerySet[Post]) -> QuerySet[Post]:
        """Some of `posts`, with their bylines, attachments, passages and asides."""
        may_read = self.may_read(Revision)  # Passages and asides reach their scene in the same way.
        edits = Revision.unfiltered.filter(may_read, STILL_SHOWN)
        return with_parts(with_bylines(posts, edits), may_read)
