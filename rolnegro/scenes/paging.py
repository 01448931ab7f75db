"""Pages of posts, found by the key of a post and never by an offset, so that a page costs the same anywhere."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from rolnegro.scenes.models import Post

PAGE_SIZE = 20
LONGEST_OPEN_PAGE = 200


@dataclass(frozen=True)
class Page:
    """`newer` is the key of the post that starts the next page, if there is one."""

    posts: list[Post]
    has_older: bool
    newer: str | None


def last_page(visible: QuerySet[Post]) -> Page:
    return _ending(visible, newer=None)


def page_before(visible: QuerySet[Post], key: str) -> Page:
    return _ending(visible.filter(pk__lt=_position(visible, key)), newer=key)


def page_from(visible: QuerySet[Post], key: str, size: int = PAGE_SIZE) -> Page:
    start = _position(visible, key)
    posts = list(visible.filter(pk__gte=start).order_by("pk")[: size + 1])
    newer = posts[size].key if len(posts) > size else None
    return Page(posts[:size], visible.filter(pk__lt=start).exists(), newer)


def _ending(visible: QuerySet[Post], newer: str | None) -> Page:
    posts = list(visible.order_by("-pk")[: PAGE_SIZE + 1])
    return Page(posts[:PAGE_SIZE][::-1], len(posts) > PAGE_SIZE, newer)


def _position(visible: QuerySet[Post], key: str) -> int:
    # It comes from a query string, which may hold a NUL, and PostgreSQL fails on one.
    if not key.isalnum():
        raise Http404
    return get_object_or_404(visible.select_related(None).prefetch_related(None).only("pk"), key=key).pk
