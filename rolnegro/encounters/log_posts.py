"""The posts that show the entries of an encounter's log."""

from dataclasses import dataclass
from functools import reduce
from operator import or_

from django.core.paginator import Page, Paginator
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from rolnegro.common.prepared import prepared
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.scenes.access import Access, ReadFilter
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts import paging
from rolnegro.scenes.posts.attachments import Attachment

POSTS_TO_A_PAGE, ORPHANS = 20, 5
WHOLE = "all"

ENTRY = Attachment(
    "entry",
    CombatLogEntry.unfiltered.select_related("encounter", "undoes__action").defer(
        "state", "changes", "command", "undoes__state", "undoes__changes", "undoes__command"
    ),
)


def why_fixed(post: Post) -> str:
    """Why a post that shows a log entry must keep its readers and its scene. Blank for any other post."""
    if ENTRY.of(post):
        return _("This post is part of an encounter’s log, so it keeps its readers and its scene.")
    return ""


def with_an_ending() -> Q:
    """The posts that tell how an encounter came out. SQLite can look into a JSON list only as text."""
    codes = sorted({ENCOUNTER_KINDS[kind].presenter.ending for kind in ENCOUNTER_KINDS})
    return reduce(or_, (Q(entry__events__icontains=f'"{code}"') for code in codes))


@dataclass(frozen=True)
class LogPage:
    """A stretch of a log: its posts, and every step taken up to the last of them."""

    page: "Page[Post]"
    story: list[Post]
    record: list[CombatLogEntry]


def page_of(access: Access, encounter: Encounter, record: list[CombatLogEntry], wanted: str) -> LogPage:
    """The page with that number, or `WHOLE`. By default a log opens at its start, or if under way at its end."""
    posts = _posts_of(encounter.pk, read_filter=access.read_filter)
    pages = Paginator(posts, POSTS_TO_A_PAGE + (len(posts) if wanted == WHOLE else 0), ORPHANS)
    page = pages.get_page(wanted or (1 if encounter.ended else pages.num_pages))
    places = {entry.post_id: place for place, entry in enumerate(record)}
    for post in page:
        if post.pk in places:
            post.entry = record[places[post.pk]]

    def steps_through(shown: int) -> int:
        return max((places.get(post.pk, -1) for post in posts[:shown]), default=-1) + 1

    start = steps_through(page.start_index() - 1) if page.has_previous() else 0
    end = steps_through(page.end_index()) if page.has_next() else None
    return LogPage(page, paging.completed(access, list(page)), record[start:end])


@prepared
def _posts_of(encounter_id: int, *, read_filter: ReadFilter) -> QuerySet[Post]:
    shown = CombatLogEntry.unfiltered.filter(encounter=encounter_id).values("post")
    return paging.flagged(read_filter).filter(pk__in=shown).order_by("position")
