"""Rows of other features that a post shows, such as an entry in an encounter's log."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, Model, OuterRef, Prefetch, QuerySet
from django_stubs_ext import StrOrPromise

from rolnegro.scenes.models import Post, Scene


@dataclass(frozen=True)
class Attachment:
    """A model with a one-to-one field `post`, whose related name is `name`. Whoever reads the post gets its row.

    The row is loaded from `rows` with the post, and stays when the post is deleted. To draw it, add `of`
    to a slot of `post_parts`.
    """

    name: str
    rows: QuerySet[Any]
    stays: StrOrPromise = ""
    """What someone who deletes the post is told of it, if it is neither a roll nor a turn."""

    def of(self, post: Post) -> Model | None:
        return getattr(post, self.name, None) if self.may_be_on(post) else None

    def may_be_on(self, post: Post) -> bool:
        """Whether the post may have one, with no query. Only a post that was loaded with `flag` can say no."""
        return bool(vars(post).get(f"has_{self.name}", True))

    def flag(self) -> dict[str, Exists]:
        return {f"has_{self.name}": Exists(self.rows.filter(post=OuterRef("pk")))}

    def prefetch(self) -> Prefetch[Any]:
        return Prefetch(self.name, self.rows.all())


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
