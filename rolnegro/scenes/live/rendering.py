"""A live page of a game, which is not drawn again while nothing has changed in its campaign."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from rolnegro.characters.audiences import Reader
from rolnegro.common.live import NEVER_STORED, LivePage, nothing_new, render_live, seen_cursor
from rolnegro.scenes.live.page_cache import CURSORS, PAGES, CachedPage, cursor_key, page_key


def render_game(
    request: HttpRequest,
    reader: Reader,
    look: Callable[[], LivePage],
    is_plain: Callable[[], bool] = lambda: True,
) -> HttpResponse:
    """As `render_live`, for a page of a game: it does not `look` again while nothing has changed in the campaign.

    `look` checks the reader's access. `is_plain` says whether the page shows nothing personal, such as unread marks.
    """
    seen, place = seen_cursor(request), cursor_key(request, reader)
    if seen and seen == CURSORS.recall(place):
        return nothing_new()
    key = None if "HX-Request" in request.headers else page_key(request, reader, is_plain)
    if key and (drawn := PAGES.recall(key)):
        return HttpResponse(drawn.for_request(request), headers=NEVER_STORED)
    live = look()
    CURSORS.keep(place, live.cursor)
    response = render_live(request, live)
    if key:
        PAGES.keep(key, CachedPage.of(response.content))
    return response
