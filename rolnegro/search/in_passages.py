"""Finding posts by the passages that a reader may read. The index has only what all of a post's readers get."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef, QuerySet

from rolnegro.characters.audiences import Clearance, Reader
from rolnegro.common.prepared import prepared
from rolnegro.scenes.models import Passage, PostWords, Removal
from rolnegro.scenes.word_index.phrases import Phrase


def posts_having(reader: Reader, phrases: Sequence[Phrase]) -> list[int]:
    """The ids of the posts with a passage for the reader that have each phrase, in one or in their own words.

    The caller narrows them to the posts that the reader may read.
    """
    if not (phrases and reader.campaign.has_passages):
        return []
    return _posts_having(*(one.in_order for one in phrases), clearance=reader.clearance)


@prepared
def _posts_having(*phrases: str, clearance: Clearance) -> QuerySet[Passage, int]:
    readable = Passage.unfiltered.filter(clearance.may_read())
    texts = readable.filter(post=OuterRef("post")), PostWords.objects.filter(post=OuterRef("post"))
    # By its author, so that the database starts from the campaign's few passages and not from its many posts.
    found = readable.filter(author__campaign=clearance.campaign_id, post__removed=Removal.NONE)
    for phrase in phrases:
        in_a_passage, in_the_post = (Exists(one.filter(in_order__contains=phrase)) for one in texts)
        found = found.filter(in_a_passage | in_the_post)
    return found.values_list("post", flat=True)
