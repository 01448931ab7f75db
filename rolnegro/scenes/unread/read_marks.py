"""Marking posts as read or unread.

Marks are personal, and no part of the game: they take no campaign lock, record no action and move no cursor.
Each write is one statement that carries its own conditions, so the order of two that race does not matter.
A mark proves nothing about access, so whatever counts them goes through the audience filter.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.utils import timezone

from rolnegro.campaigns.models import Membership
from rolnegro.common.outages.batches import each_batch
from rolnegro.common.outages.lock_timeouts import in_passing
from rolnegro.common.prepared import prepared
from rolnegro.scenes.access import Access, ReadFilter
from rolnegro.scenes.models import Post, Unread
from rolnegro.scenes.unread.news import Backlog


@dataclass(frozen=True)
class UnreadPosts:
    """The keys of a page's `new` posts, the `first` of them, and the scene's first if it is `earlier` than the page."""

    new: frozenset[str] = frozenset()
    first: str | None = None
    earlier: str | None = None


def show(
    request: HttpRequest, access: Access, posts: Sequence[Post], *, in_order: bool = False
) -> UnreadPosts:
    """Marks the posts of a response as read, and says which were not. A poll never undoes a mark as unread.

    With `in_order`, it marks nothing while an earlier post is unread, so that the caller can start there.
    """
    if request.method != "GET" or access.reader.is_viewing_as or not posts:
        return UnreadPosts()
    afresh = not request.headers.get("HX-Request")
    began, shown = timezone.now(), {post.pk for post in posts}
    positions = [post.position for post in posts]
    rows = _marks(min(positions), max(positions), read_filter=access.read_filter)
    earlier = next((key for _pk, key, _kept, at in rows if at < min(positions)), None)
    if earlier and in_order:
        return UnreadPosts(earlier=earlier)
    if read := [pk for pk, _key, kept, _at in rows if pk in shown and (afresh or not kept)]:
        unkept = Q(kept=False) | Q(since__lte=began) if afresh else Q(kept=False)
        with in_passing():
            Unread.objects.filter(unkept, member=access.reader.member.pk, post__in=read).delete()
    new = [key for pk, key, _kept, _at in rows if pk in shown]
    return UnreadPosts(frozenset(new), next(iter(new), None), earlier)


@prepared
def _marks(first: int, last: int, *, read_filter: ReadFilter) -> QuerySet[Unread, tuple[int, str, bool, int]]:
    """Their marks on the scene's posts in a range of positions, and on the earliest of all that they may read."""
    own = Unread.objects.filter(member=read_filter.clearance.member_id)
    readable = own.filter(Exists(read_filter.posts.filter(pk=OuterRef("post"))))
    earliest = readable.order_by("post__position").values("pk")[:1]
    in_range = own.filter(post__scene=read_filter.scene_id, post__position__range=(first, last)).values("pk")
    found = Unread.objects.filter(Q(pk__in=in_range) | Q(pk=Subquery(earliest))).order_by("post__position")
    return found.values_list("post", "post__key", "kept", "post__position")


def mark_unread(member: Membership, post: Post) -> None:
    mark = Unread(member=member, post=post, since=timezone.now(), kept=True)
    Unread.objects.bulk_create(
        [mark], update_conflicts=True, update_fields=["since", "kept"], unique_fields=["member", "post"]
    )


def mark_read(user_id: int, upto: Mapping[str, datetime]) -> None:
    """Marks as read what had arrived in each scene, by its key, by that time. What they marked as unread stays so.

    The time is that of the latest post counted, and not that of the page: a post is dated before it is committed.
    """
    own = Unread.objects.filter(member__user=user_id, member__active=True, kept=False)
    for key in set(own.values_list("post__scene__key", flat=True).distinct()) & set(upto):
        # `kept` is asked of the row itself, which PostgreSQL checks again if a racing mark has changed it.
        for batch in each_batch(own.filter(post__scene__key=key, since__lte=upto[key])):
            batch.filter(kept=False, since__lte=upto[key]).delete()


def show_across_scenes(member: Membership, posts: Sequence[Post]) -> UnreadPosts:
    """As `show` does on a page opened afresh, for posts of any scenes."""
    shown = Unread.objects.filter(member=member, post__in=posts)
    began, new = timezone.now(), frozenset(shown.values_list("post__key", flat=True))
    if new:
        with in_passing():
            shown.filter(Q(kept=False) | Q(since__lte=began)).delete()
    return UnreadPosts(new)


def write_upto(backlogs: Iterable[Backlog]) -> str:
    """What a button that marks these as read sends: each scene, and how far the page had counted in it."""
    return " ".join(f"{one.scene.key}/{one.upto.isoformat()}" for one in backlogs if one.upto)


def read_upto(text: str) -> dict[str, datetime]:
    """Parses what `write_upto` wrote, or raises a ValueError."""
    pairs = (part.split("/") for part in text.split())
    upto = {key: datetime.fromisoformat(time) for key, time in pairs}
    if not upto or any(time.utcoffset() is None or time.utcoffset() for time in upto.values()):
        raise ValueError("expected scenes with times in UTC")
    return upto
