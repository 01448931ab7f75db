"""What scenes add to `audiences.reads`: who may open one, what they witnessed, and who is shown a deletion.

As there, a rule takes its facts as filters, so `access`, `many_scenes` and `readership` can all ask it.
"""

from django.db.models import OuterRef, Q, QuerySet

from rolnegro.scenes.models import Place, Post, Removal

IS_READY = Q(staged_by="")
"""Nobody can open a scene that an import is still filling."""

IS_PUBLISHED = Q(unpublished=False)


def opens(
    *, directs: Q, published: Q, watches: Q, for_members: Q, for_spectators: Q, placed: Q, wrote: Q
) -> Q:
    """Whether a member may open a scene. `placed` says that a character of theirs is or was in its cast.

    A player who no longer has the character keeps the scene, where they read only what they `wrote`.
    """
    return directs | (published & ((watches & for_spectators) | (~watches & (for_members | placed | wrote))))


def written_in(scene: int | OuterRef) -> QuerySet[Post]:
    """The posts that keep a scene open to their authors."""
    return Post.unfiltered.filter(scene=scene, moved=False)


def stays_at(scene: int | OuterRef, sequence: int | OuterRef) -> QuerySet[Place]:
    """The stays in a cast that witnessed an action. An `access.Span` is one of them, held in memory."""
    has_not_left = Q(reads_until=None) | Q(reads_until__gte=sequence)
    return Place.objects.filter(has_not_left, reads_from__lte=sequence, scene=scene)


def shows_post(*, readable: Q, directs: Q) -> Q:
    """Whether a post is shown. Only the GM is shown where one was deleted whole."""
    return readable & (~Q(removed=Removal.WHOLE) | directs)
