"""Pages of posts, found by the key of a post and never by an offset, so that a page costs the same anywhere."""

from collections.abc import Callable
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet, prefetch_related_objects

from rolnegro.characters.audiences import Reader
from rolnegro.common.prepared import first_or_404, prepared
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access, ReadFilter
from rolnegro.scenes.models import Aside, Post
from rolnegro.scenes.passages.reading import has_passages, loaded_passages, passages_where
from rolnegro.scenes.posts.attachments import ATTACHMENTS, loaded_with_posts
from rolnegro.scenes.posts.history import revisions

PAGE_SIZE = 20
LONGEST_OPEN_PAGE = 200
_BEYOND_ALL = 2**63 - 1


@dataclass(frozen=True)
class Page:
    """A page of posts. `newer` is the key of the post that starts the next page, if there is one."""

    posts: list[Post]
    has_older: bool
    newer: str | None


def last_page(access: Access) -> Page:
    return _ending(access, _BEYOND_ALL, newer=None)


def page_before(access: Access, key: str) -> Page:
    return _ending(access, _position(access, key), newer=key)


def page_from(access: Access, key: str, size: int = PAGE_SIZE) -> Page:
    start = _position(access, key)
    posts = _starting_at(start, read_filter=access.read_filter, most=size + 1)
    newer = posts[size].key if len(posts) > size else None
    return Page(
        completed(access, posts[:size]), bool(_any_before(start, read_filter=access.read_filter)), newer
    )


def _ending(access: Access, position: int, newer: str | None) -> Page:
    posts = _before(position, read_filter=access.read_filter)
    return Page(completed(access, posts[:PAGE_SIZE][::-1]), len(posts) > PAGE_SIZE, newer)


def _position(access: Access, key: str) -> int:
    # It comes from a query string, which may hold a NUL, and PostgreSQL fails on one.
    return first_or_404(_position_of(key, read_filter=access.read_filter) if key.isalnum() else [])


def completed(access: Access, posts: list[Post]) -> list[Post]:
    """Loads the rest of what `queries.posts` gives, for posts from `flagged`. A part that none has takes no query."""
    for post in posts:
        post.scene = access.scene
    load_parts(posts, lambda: access.may_read)
    prefetch_related_objects(posts, *loaded_with_posts(access.scene))
    return posts


def load_parts(posts: list[Post], may_read: Callable[[], Q]) -> None:
    """Loads the parts that posts from `with_flags` say they have. The filter is built only if one needs it."""
    if divided := [post for post in posts if vars(post)["has_passages"]]:
        prefetch_related_objects(divided, passages_where(may_read()))
    queries.load_addressees([*posts, *(one for post in divided for one in loaded_passages(post))])
    if told := [post for post in posts if vars(post)["has_asides"]]:
        prefetch_related_objects(told, queries.asides_where(may_read()))
    for attachment in ATTACHMENTS:
        attachment.load(posts)


def flagged(read_filter: ReadFilter) -> QuerySet[Post]:
    """The reader's posts, each saying which parts `completed` must load for it."""
    return with_flags(queries.with_bylines(read_filter.posts, revisions(read_filter)), read_filter.may_read)


def with_flags(found: QuerySet[Post], may_read: Q) -> QuerySet[Post]:
    for attachment in ATTACHMENTS:
        found = found.annotate(**attachment.flag())
    return found.annotate(
        has_passages=has_passages(may_read),
        has_asides=Exists(Aside.unfiltered.filter(may_read, post=OuterRef("pk"))),
    )


def whole_post(access: Access, key: str) -> Post:
    """One post as a page has it, or a 404."""
    return first_or_404(completed(access, _keyed(key, read_filter=access.read_filter)))


def find_whole_post(reader: Reader, key: str) -> tuple[Post, Access]:
    access = queries.access_to_post(reader, key)
    return whole_post(access, key), access


@prepared
def _keyed(key: str, *, read_filter: ReadFilter) -> QuerySet[Post]:
    return flagged(read_filter).filter(key=key)


@prepared
def _before(position: int, *, read_filter: ReadFilter) -> QuerySet[Post]:
    return flagged(read_filter).filter(position__lt=position).order_by("-position")[: PAGE_SIZE + 1]


@prepared
def _starting_at(position: int, *, read_filter: ReadFilter, most: int) -> QuerySet[Post]:
    return flagged(read_filter).filter(position__gte=position).order_by("position")[:most]


@prepared
def _any_before(position: int, *, read_filter: ReadFilter) -> QuerySet[Post, int]:
    return read_filter.posts.filter(position__lt=position).values_list("pk", flat=True)[:1]


@prepared
def _position_of(key: str, *, read_filter: ReadFilter) -> QuerySet[Post, int]:
    return read_filter.posts.filter(key=key).values_list("position", flat=True)
