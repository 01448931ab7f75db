"""The posts that show the entries of an encounter's log."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from rolnegro.common.prepared import prepared
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.scenes.access import Access, ReadFilter
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts import paging
from rolnegro.scenes.posts.attachments import Attachment

ENTRY = Attachment(
    "entry",
    CombatLogEntry.unfiltered.select_related("encounter", "undoes__action").defer(
        "state", "command", "undoes__state", "undoes__command"
    ),
)


def why_fixed(post: Post) -> str:
    """Why a post that shows a log entry must keep its readers and its scene. Blank for any other post."""
    if ENTRY.of(post):
        return _("This post is part of an encounter’s log, so it keeps its readers and its scene.")
    return ""


def posts_of(access: Access, encounter: Encounter, record: list[CombatLogEntry]) -> list[Post]:
    """All the posts that show an encounter's steps. The entries in its `record` are not read again."""
    posts = _posts_of(encounter.pk, read_filter=access.read_filter)
    entries = {entry.post_id: entry for entry in record}
    for post in posts:
        if post.pk in entries:
            post.entry = entries[post.pk]
    return paging.completed(access, posts)


@prepared
def _posts_of(encounter_id: int, *, read_filter: ReadFilter) -> QuerySet[Post]:
    shown = CombatLogEntry.unfiltered.filter(encounter=encounter_id).values("post")
    return paging.flagged(read_filter).filter(pk__in=shown).order_by("position")
