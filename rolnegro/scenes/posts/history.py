"""The words that a post once had, and who may read them."""

from django.db.models import Q, QuerySet

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import EVERYONE, Address, to_characters
from rolnegro.characters.models import Reach
from rolnegro.scenes.access import ReadFilter
from rolnegro.scenes.models import Post, Removal, Revision
from rolnegro.scenes.readership import witnesses

STILL_SHOWN = Q(post__removed=Removal.NONE)
"""Only the GM reads the earlier versions of a deleted post."""


def revisions(read_filter: ReadFilter) -> QuerySet[Revision]:
    """The earlier versions that were for this reader. The caller narrows them to posts that they may read now."""
    readable = read_filter.readable(Revision)
    return readable if read_filter.clearance.is_gm else readable.filter(STILL_SHOWN)


def keep_words(act: Act, post: Post, address: Address) -> None:
    """Saves a post's words as a revision, before it loses them."""
    revision = Revision.unfiltered.create(
        post=post,
        body=post.body,
        notes=post.notes,
        written_at=post.edited_at or post.posted_at,
        action=act.action,
        sequence=post.sequence,
        author=post.author,
        reach=address.reach,
        audience=address.audience,
    )
    revision.images.set(post.images.all())


def name_past_readers(act: Act, post: Post) -> None:
    """Names the readers of a post's revisions before it moves: in another scene, "everyone" is other people."""
    for revision in post.unfiltered_revisions.filter(reach=Reach.EVERYONE):
        address = to_characters(act, witnesses(post.scene, EVERYONE, revision.sequence).exclude(player=None))
        revision.reach, revision.audience = address.reach, address.audience
        revision.save(update_fields=["reach", "audience"])
