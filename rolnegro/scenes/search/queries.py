"""What a reader can find. The audience filter is part of the query, so it comes before any count or page."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet

from rolnegro.characters.audiences import ANYTHING, Reader
from rolnegro.characters.models import Character
from rolnegro.characters.queries import visible
from rolnegro.scenes import many_scenes
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post, Removal, Roll, Scene, Voice
from rolnegro.scenes.search import index
from rolnegro.scenes.search.phrases import Phrase


@dataclass(frozen=True)
class Search:
    phrases: Sequence[Phrase] = ()
    speaker: Character | Voice | None = None
    scene: Scene | None = None
    with_roll: bool = False

    def __bool__(self) -> bool:
        return bool(self.phrases or self.speaker or self.scene or self.with_roll)


def readable(reader: Reader, seats: Sequence[Access]) -> QuerySet[Post]:
    """The posts of all these scenes in one query, less those that were deleted whole."""
    posts = many_scenes.posts(seats)
    return posts.exclude(removed=Removal.WHOLE) if reader.is_gm else posts


def speakers(reader: Reader, seats: Sequence[Access]) -> QuerySet[Character]:
    """The characters whom the reader knows of, or has read."""
    has_spoken = Exists(readable(reader, seats).filter(character=OuterRef("pk")))
    approved = reader.campaign.characters.filter(status=Character.Status.APPROVED)
    return approved.filter(Q(pk__in=visible(reader).values("pk")) | has_spoken).only(
        "key", "name", "campaign"
    )


def find(reader: Reader, seats: Sequence[Access], search: Search) -> QuerySet[Post]:
    """Newest first."""
    found = readable(reader, [seat for seat in seats if search.scene in (None, seat.scene)])
    if search.phrases:
        found = found.filter(index.having(reader.campaign.pk, search.phrases))
    if isinstance(search.speaker, Character):
        found = found.filter(character=search.speaker)
    elif search.speaker:
        found = found.filter(voice=search.speaker)
    if search.with_roll:
        found = found.filter(_has_roll(reader))
    return found.order_by("-posted_at", "-pk")


def to_show(reader: Reader, found: Sequence[int]) -> list[Post]:
    """The posts that `find` gave, by their ids. Each says whether it `has_roll` that the reader may know of."""
    posts = Post.objects.filter(pk__in=found).annotate(has_roll=_has_roll(reader))
    by_id = {post.pk: post for post in many_scenes.in_brief(posts, "body", "notes", "reach", "undone")}
    return [by_id[pk] for pk in found if pk in by_id]


def _has_roll(reader: Reader) -> Exists:
    return Exists(Roll.objects.filter(reader.may_read(ANYTHING), post=OuterRef("pk")))
