"""A live page of a game, whose polls read no part of the game while nothing has changed in its campaign."""

from collections.abc import Callable, Hashable

from django.http import HttpRequest, HttpResponse

from rolnegro.characters.audiences import Reader
from rolnegro.common.live import LivePage, nothing_new, render_live, seen_cursor

MOST_CURSORS = 5000

CURSORS: dict[Hashable, tuple[str, str]] = {}
"""For each reader's page, the cursor that this worker last worked out, after its campaign's edition at the time.

The page cannot carry the edition itself, which changes with secrets too.
"""


def render_game(request: HttpRequest, reader: Reader, look: Callable[[], LivePage]) -> HttpResponse:
    """As `render_live`, for a page of a game. `look` checks the reader's access."""
    # The campaign was read first, so no cursor is older than the edition that it is kept with.
    page, edition = (reader.member.key, reader.is_viewing_as, request.path), reader.campaign.edition
    if CURSORS.get(page) == (edition, seen_cursor(request)):
        return nothing_new()
    live = look()
    if len(CURSORS) >= MOST_CURSORS:
        CURSORS.clear()
    CURSORS[page] = edition, live.cursor
    return render_live(request, live)
