"""A post's passages, as one reader gets them."""

from collections.abc import Collection, Sequence
from typing import Any

from django.db.models import Case, Exists, F, OuterRef, Prefetch, Q, QuerySet, TextField, Value, When

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.richtext.cleaning import Html
from rolnegro.common.richtext.passages import WrittenPassage, with_passages
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Passage, Post, Removal

LEAVES_A_TRACE = ~Q(language="")
"""The passages of which a post's other readers are told that something was said."""


def has_passages(readable: Q) -> Exists:
    """Whether `passages_where` would find any in a post."""
    return Exists(Passage.unfiltered.filter(readable | LEAVES_A_TRACE, post=OuterRef("pk")))


def passages_where(readable: Q, *prefetched: Prefetch[Any]) -> Prefetch[Any]:
    """Prefetches what `loaded_passages` gives."""
    found = Passage.unfiltered.filter(readable | LEAVES_A_TRACE).select_related("audience")
    if_read = Case(When(readable, then=F("body")), default=Value(""), output_field=TextField())
    found = found.defer("body", "in_order").annotate(words=if_read)  # type: ignore[no-redef]
    return Prefetch(
        "unfiltered_passages", found.prefetch_related(*prefetched).order_by("rank"), "loaded_passages"
    )


def loaded_passages(post: Post) -> Sequence[Passage]:
    """The passages that were loaded with a post for its reader. One that they cannot read has no `words`."""
    return getattr(post, "loaded_passages", ())


def shown_passages(post: Post) -> Sequence[Passage]:
    """Its `loaded_passages`, unless the post is deleted."""
    return () if post.removed else loaded_passages(post)


def read_passages(post: Post) -> list[Passage]:
    """Those of `shown_passages` that the reader may read."""
    return [one for one in shown_passages(post) if one.words]


def own_key(reader: Reader, post: Post) -> str:
    """The key of the post's speaker, if it is the reader's character, who reads every passage that they write."""
    return post.character.key if post.character and reader.plays(post.character) else ""


def named_readers(passage: Passage) -> list[Character]:
    """The characters whom a passage is said to be for. Who knows a language is not said."""
    grants = passage.audience.shown_grants if passage.audience and not passage.language else []
    return [grant.character for grant in grants]


def as_written(passage: Passage, body: str, without: str = "") -> WrittenPassage:
    """A passage as a form writes it, `without` the key of a reader who goes without saying."""
    readers = tuple(one.key for one in named_readers(passage) if one.key != without)
    return WrittenPassage(body, passage.at, readers, passage.language, passage.unnamed)


def to_edit(reader: Reader, post: Post) -> Html:
    """The text of a post from `queries.posts`, carrying the passages that its reader may read."""
    own = own_key(reader, post)
    return with_passages(post.body, [as_written(one, one.words, own) for one in read_passages(post)])


def unfiltered_text(post: Post) -> Html:
    """A post's text, carrying all its passages. A deleted post has none."""
    passages = post.unfiltered_passages.prefetch_related("audience__grants__character").order_by("rank")
    return (
        Html() if post.removed else with_passages(post.body, [as_written(one, one.body) for one in passages])
    )


def has_words(post: Post) -> bool:
    """Whether all the readers of a post from `queries.posts` are shown that something was written in it."""
    return bool(post.body or post.notes) or any(one.language for one in shown_passages(post))


def in_sight(access: Access) -> QuerySet[Passage]:
    """The passages that a reader is shown in a scene. A deleted post keeps its own, for when it is restored."""
    return access.readable(Passage).filter(
        Exists(access.posts.filter(pk=OuterRef("post"), removed=Removal.NONE))
    )


def quotable(access: Access, keys: Collection[str]) -> list[Passage]:
    """Those with these keys that a reader may quote. For one in a language, a warning would say who knows it."""
    if not keys:
        return []
    return list(in_sight(access).filter(key__in=keys, language="").select_related("post__scene", "audience"))
