"""What a reader can find. The audience filter is part of the query, so it comes before any count or page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.queries import visible
from rolnegro.common.id_lists import Among, Ids, ids
from rolnegro.scenes import many_scenes
from rolnegro.scenes.access import Access
from rolnegro.scenes.many_scenes import UserScenes, prepared_for_accesses
from rolnegro.scenes.models import Post, Removal, Scene, Voice
from rolnegro.scenes.word_index import index
from rolnegro.scenes.word_index.phrases import Phrase
from rolnegro.search import in_passages


@dataclass(frozen=True)
class Search:
    phrases: Sequence[Phrase] = ()
    speaker: Character | Voice | None = None
    scene: Scene | None = None
    with_roll: bool = False

    def __bool__(self) -> bool:
        return bool(self.phrases or self.speaker or self.scene or self.with_roll)


def speakers(reader: Reader, accesses: Sequence[Access]) -> list[Character]:
    """The characters whom the reader knows of, or has read."""
    known = visible(reader).filter(status=Character.Status.APPROVED).select_related(None)
    return list({*known.only("key", "name", "campaign"), *_unlisted_speakers(accesses)})


@prepared_for_accesses
def _unlisted_speakers(scope: UserScenes) -> QuerySet[Character]:
    campaign = Scene.objects.filter(pk__in=Among(scope.scenes)).values("campaign")
    has_spoken = Exists(scope.posts().filter(character=OuterRef("pk")).exclude(removed=Removal.WHOLE))
    unlisted = Character.objects.filter(campaign__in=campaign, status=Character.Status.APPROVED, listed=False)
    return unlisted.filter(has_spoken).only("key", "name")


def find(
    reader: Reader, accesses: Sequence[Access], search: Search, *, most: int, earned: Iterable[int] = ()
) -> list[int]:
    """The ids of the newest posts that match, from the newest. Those in `earned` are known to have the words."""
    accesses = [access for access in accesses if search.scene in (None, access.scene)]
    question = index.question(reader.campaign.pk, search.phrases) if search.phrases else []
    speaker = search.speaker.pk if isinstance(search.speaker, Character) else search.speaker
    also = [*in_passages.posts_having(reader, search.phrases), *earned]
    return _find(
        accesses,
        ids(also),
        *question,
        has_more=bool(also),
        speaker=speaker,
        with_roll=search.with_roll,
        most=most,
    )


@prepared_for_accesses
def _find(
    scope: UserScenes,
    also: Ids,
    *question: str,
    has_more: bool,
    speaker: int | Voice | None,
    with_roll: bool,
    most: int,
) -> QuerySet[Post, int]:
    found = scope.posts().exclude(removed=Removal.WHOLE)
    if question:
        indexed = index.having(*question)
        found = found.filter(indexed | Q(pk__in=Among(also)) if has_more else indexed)
    if speaker:
        found = found.filter(voice=speaker) if isinstance(speaker, Voice) else found.filter(character=speaker)
    if with_roll:
        found = found.filter(scope.has_roll())
    return found.order_by("-posted_at", "-pk").values_list("pk", flat=True)[:most]


def to_show(accesses: Sequence[Access], found: Sequence[int]) -> list[Post]:
    """The posts that `find` gave, by their ids. Each says whether it `has_roll` that the reader may know of."""
    by_id = {post.pk: post for post in _to_show(accesses, ids(found))}
    return [by_id[pk] for pk in found if pk in by_id]


@prepared_for_accesses
def _to_show(scope: UserScenes, found: Ids) -> QuerySet[Post]:
    posts = Post.unfiltered.filter(pk__in=Among(found)).annotate(has_roll=scope.has_roll())
    return many_scenes.in_brief(posts, "body", "notes", "reach", "undone", "removed")
