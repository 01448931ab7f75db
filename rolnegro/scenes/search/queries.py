"""What a reader can find. The audience filter is part of the query, so it comes before any count or page."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet

from rolnegro.characters.audiences import ANYTHING, NOTHING, Reader
from rolnegro.characters.models import Character
from rolnegro.characters.queries import visible
from rolnegro.scenes.access import Access, Span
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
    scenes_by_span: dict[Span, list[int]] = defaultdict(list)
    for seat in seats:
        for span in seat.spans:
            scenes_by_span[span].append(seat.scene.pk)
    witnessed = NOTHING
    for span, scenes in scenes_by_span.items():
        witnessed |= Q(scene__in=scenes) & span.covers("sequence")
    in_scenes = Post.objects.filter(scene__in=[seat.scene.pk for seat in seats])
    return in_scenes.filter(reader.may_read(witnessed)).exclude(removed=Removal.WHOLE)


def speakers(reader: Reader, seats: Sequence[Access]) -> QuerySet[Character]:
    """The characters whom the reader knows of, or has read."""
    has_spoken = Exists(readable(reader, seats).filter(character=OuterRef("pk")))
    approved = reader.campaign.characters.filter(status=Character.Status.APPROVED)
    return approved.filter(Q(pk__in=visible(reader).values("pk")) | has_spoken).only(
        "key", "name", "campaign"
    )


def find(reader: Reader, seats: Sequence[Access], search: Search) -> QuerySet[Post]:
    """Newest first. Each says whether it `has_roll` that the reader may know of."""
    rolls = Roll.objects.filter(reader.may_read(ANYTHING), post=OuterRef("pk"))
    found = readable(reader, [seat for seat in seats if search.scene in (None, seat.scene)])
    if search.phrases:
        found = found.filter(index.having(reader.campaign.pk, search.phrases))
    if isinstance(search.speaker, Character):
        found = found.filter(character=search.speaker)
    elif search.speaker:
        found = found.filter(voice=search.speaker)
    if search.with_roll:
        found = found.filter(Exists(rolls))
    return (
        found.annotate(has_roll=Exists(rolls))
        .select_related("scene", "character", "author")
        .defer("character__stored_sheet", "character__stored_sombra_sheet", "character__description")
        .order_by("-posted_at", "-pk")
    )
