"""How a reader's characters came to know an entry. A GM is told it of everyone's."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Prefetch, QuerySet

from rolnegro.case import queries
from rolnegro.case.models import Delivery, Entry, Part
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.scenes import many_scenes
from rolnegro.scenes.access import access_to_these


@dataclass(frozen=True)
class Learned:
    """One delivery, and those of its `learners` whom the reader controls."""

    delivery: Delivery
    learners: list[Character]
    is_in_sight: bool
    """Whether the reader can still read its post. They cannot if the scene was open to all, and no longer is."""


@dataclass(frozen=True)
class KnownPart:
    part: Part
    knowers: list[Character]
    first: Delivery | None
    """The delivery by which the reader first knew it."""


def history(reader: Reader, entry: Entry) -> list[Learned]:
    """The oldest first."""
    return as_learned(reader, list(with_learners(reader).filter(entry=entry).order_by("pk")))


def with_learners(reader: Reader) -> QuerySet[Delivery]:
    """The reader's deliveries, with what `as_learned` needs of them."""
    rows = Prefetch("unfiltered_knowledge", queries.knowledge(reader).select_related("character"), "rows")
    found = queries.deliveries(reader).select_related("sharer", "post__scene")
    return found.defer("post__body", "post__notes").prefetch_related("parts", rows)


def as_learned(reader: Reader, given: list[Delivery]) -> list[Learned]:
    posts = many_scenes.posts(access_to_these(reader, {one.post.scene_id for one in given}))
    in_sight = set(posts.filter(pk__in=[one.post_id for one in given]).values_list("pk", flat=True))
    return [
        Learned(one, to_name({row.character for row in vars(one)["rows"]}), one.post_id in in_sight)
        for one in given
    ]


def known_parts(reader: Reader, entry: Entry, learned: list[Learned]) -> list[KnownPart]:
    knowers: dict[Part, set[Character]] = defaultdict(set)
    first: dict[Part, Delivery] = {}
    for one in learned:
        for part in one.delivery.parts.all():
            knowers[part].update(one.learners)
            first.setdefault(part, one.delivery)
    parts = queries.parts(reader).filter(entry=entry)
    return [KnownPart(part, to_name(knowers[part]), first.get(part)) for part in parts]


def to_name(characters: set[Character]) -> list[Character]:
    """Those worth naming, in order. The GM's own characters learn what their scene does, but are only named alone."""
    played = [one for one in characters if one.player_id]
    return sorted(played or characters, key=lambda one: one.pk)
