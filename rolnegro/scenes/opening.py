"""Which posts a scene's page shows, and the one at which it opens."""

from dataclasses import dataclass

from django.http import HttpRequest

from rolnegro.scenes.access import Access
from rolnegro.scenes.posts import paging
from rolnegro.scenes.unread import read_marks
from rolnegro.scenes.unread.read_marks import UnreadPosts

LONGEST_BACKLOG = 3 * paging.PAGE_SIZE
"""Up to this many posts from the first unread one come on one page with the turn. More are read page by page."""


@dataclass(frozen=True)
class Opening:
    """`poll_query` asks for the page again, with whatever has been posted since. `at` is a post's key, or ""."""

    page: paging.Page
    unread: UnreadPosts
    poll_query: str
    at: str


def open_page(request: HttpRequest, access: Access) -> Opening:
    """The page asked for, whose posts are then read. The plain address opens at the first unread post, or the last."""
    page, query = _asked_for(request, access)
    is_plain = not query and "last" not in request.GET and "HX-Request" not in request.headers
    unread = read_marks.show(request, access, page.posts, in_order=is_plain)
    if is_plain and unread.earlier:
        page, query = _from(access, unread.earlier, LONGEST_BACKLOG)
        if page.newer:
            page, query = _from(access, unread.earlier)
        unread = read_marks.show(request, access, page.posts)
    if not page.posts:
        return Opening(page, unread, query, "")
    first = page.posts[0].key
    at = (unread.first or page.posts[-1].key) if is_plain else ""
    # The scene's very first post is under its title, which is worth seeing.
    return Opening(page, unread, query or f"since={first}", at if page.has_older or at != first else "")


def _asked_for(request: HttpRequest, access: Access) -> tuple[paging.Page, str]:
    if key := request.GET.get("before"):
        return paging.page_before(access, key), f"before={key}"
    if key := request.GET.get("from"):
        return _from(access, key)
    if key := request.GET.get("since"):
        return paging.page_from(access, key, paging.LONGEST_OPEN_PAGE), f"since={key}"
    return paging.last_page(access), ""


def _from(access: Access, key: str, size: int = paging.PAGE_SIZE) -> tuple[paging.Page, str]:
    page = paging.page_from(access, key, size)
    return page, f"from={key}" if page.newer else f"since={key}"
