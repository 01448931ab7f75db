"""Rows of other features that a post shows, such as an entry in an encounter's log."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, Model, OuterRef, Prefetch, QuerySet, prefetch_related_objects
from django_stubs_ext import StrOrPromise

from rolnegro.common.id_lists import Among, Ids, ids
from rolnegro.common.prepared import prepared
from rolnegro.scenes.models import Post, Scene


@dataclass(frozen=True, eq=False)
class Attachment:
    """A model with a one-to-one field `post`, whose related name is `name`. Whoever reads the post gets its row.

    The row is loaded from `rows` with the post, and stays when the post is deleted. To draw it, add `of`
    to a slot of `post_parts`.
    """

    name: str
    rows: QuerySet[Any]
    stays: StrOrPromise = ""
    """What someone who deletes the post is told of it, if it is neither a roll nor a turn."""
    prefetched: tuple[str, ...] = ()
    """The relations to load with its rows."""

    def of(self, post: Post) -> Model | None:
        return getattr(post, self.name, None) if self.may_be_on(post) else None

    def may_be_on(self, post: Post) -> bool:
        """Whether the post may have one, with no query. Only a post that was loaded with `flag` can say no."""
        return bool(vars(post).get(f"has_{self.name}", True))

    def flag(self) -> dict[str, Exists]:
        return {f"has_{self.name}": Exists(self.rows.filter(post=OuterRef("pk")))}

    def prefetch(self) -> Prefetch[Any]:
        return Prefetch(self.name, self.rows.prefetch_related(*self.prefetched))

    def load(self, posts: Iterable[Post]) -> None:
        """As `prefetch`, but quicker, for posts that are in hand. One that has its row already keeps it."""
        relation: Any = Post._meta.get_field(self.name)
        if lacking := {one.pk: one for one in posts if self.may_be_on(one) and not relation.is_cached(one)}:
            rows = _rows_of(ids(lacking), attachment=self)
            for row in rows:
                setattr(lacking[row.post_id], self.name, row)
            prefetch_related_objects(rows, *self.prefetched)


@prepared
def _rows_of(posts: Ids, *, attachment: Attachment) -> QuerySet[Any]:
    return attachment.rows.filter(post__in=Among(posts))


ATTACHMENTS: list[Attachment] = []

LOADED_WITH_POSTS: list[Callable[[Sequence[Scene]], Iterable[Prefetch[Any]]]] = []
"""Rows that only some of a post's readers may know of. Unlike attachments, they change nothing else about the post.
To draw one, add to `post_parts.FOR_THE_READER`.
"""


def has_attachment(post: Post) -> bool:
    return any(attachment.of(post) for attachment in ATTACHMENTS)


def what_stays(post: Post) -> str:
    return " ".join(str(one.stays) for one in ATTACHMENTS if one.stays and one.of(post))


def loaded_with_posts(*scenes: Scene) -> list[Prefetch[Any]]:
    return [prefetch for of in LOADED_WITH_POSTS for prefetch in of(scenes)]


def attachments() -> list[Prefetch[Any]]:
    return [attachment.prefetch() for attachment in ATTACHMENTS]
