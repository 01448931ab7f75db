"""The posts of many scenes, loaded together as `paging` loads those of one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_

from django.db.models import Q, QuerySet

from rolnegro.scenes.access import Access
from rolnegro.scenes.many_scenes import UserScenes
from rolnegro.scenes.models import Post, Revision
from rolnegro.scenes.posts.history import STILL_SHOWN
from rolnegro.scenes.posts.paging import load_parts, with_flags
from rolnegro.scenes.queries import with_bylines


@dataclass(frozen=True)
class SharedReading:
    """What one or more readers all read, given the scenes of each."""

    scopes: Sequence[UserScenes]

    @classmethod
    def of(cls, *accesses_of_each: Sequence[Access]) -> "SharedReading":
        return cls([UserScenes.of(accesses) for accesses in accesses_of_each])

    def posts(self) -> QuerySet[Post]:
        return Post.unfiltered.filter(*(one.shows_post() for one in self.scopes))

    def reads_part(self) -> Q:
        """The filter of the passages, asides and revisions that they read. The caller narrows them to `posts`."""
        return reduce(and_, (one.may_read("post__scene") for one in self.scopes))

    def flagged(self, posts: QuerySet[Post]) -> QuerySet[Post]:
        """Some of `posts`, each saying which parts `completed` must load for it."""
        readable = self.reads_part()
        return with_flags(with_bylines(posts, Revision.unfiltered.filter(readable, STILL_SHOWN)), readable)

    def completed(self, flagged: Iterable[Post]) -> dict[int, Post]:
        """The posts by id, with their attachments, passages and asides."""
        posts = list(flagged)
        load_parts(posts, self.reads_part)
        return {post.pk: post for post in posts}
