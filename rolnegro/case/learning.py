"""How a reader's characters came to know an entry. A GM is told it of everyone's."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from django.db.models import QuerySet, prefetch_related_objects
from django.utils.timezone import localdate

from rolnegro.case import queries
from rolnegro.case.models import Delivery, Entry, Knowledge, Part
from rolnegro.characters.audiences import Clearance, Cleared, Reader
from rolnegro.characters.models import Character
from rolnegro.common.id_lists import Among, Ids, ids
from rolnegro.common.prepared import prepared
from rolnegro.scenes import many_scenes
from rolnegro.scenes.access import access_to_all_scenes


@dataclass(frozen=True)
class Learned:
    """One delivery, and those of its `learners` whom the reader controls."""

    delivery: Delivery
    learners: list[Character]
    is_in_sight: bool
    """Whether the reader can still read its post. They cannot if the scene was open to all, and no longer is."""

    @property
    def day(self) -> date:
        return localdate(self.delivery.post.posted_at)


@dataclass(frozen=True)
class KnownPart:
    part: Part
    knowers: list[Character]
    first: Delivery | None
    """The delivery by which the reader first knew it."""


def history(reader: Reader, entry: Entry) -> list[Learned]:
    """The oldest first."""
    return as_learned(reader, _deliveries_of(entry.pk, clearance=reader.clearance))


def with_posts(reader: Cleared) -> QuerySet[Delivery]:
    """The reader's deliveries, with what `as_learned` needs of them."""
    found = queries.deliveries(reader).select_related("sharer", "post__scene")
    return found.defer("post__body", "post__notes")


def as_learned(reader: Reader, given: list[Delivery]) -> list[Learned]:
    if not given:
        return []
    in_sight = set(many_scenes.posts_among(access_to_all_scenes(reader), ids(one.post_id for one in given)))
    prefetch_related_objects(given, "parts")
    learners: dict[int, set[Character]] = defaultdict(set)
    for row in _knowledge(ids(one.pk for one in given), clearance=reader.clearance):
        learners[row.delivery_id].add(row.character)
    return [Learned(one, to_name(learners[one.pk]), one.post_id in in_sight) for one in given]


@prepared
def _deliveries_of(entry: int, *, clearance: Clearance) -> QuerySet[Delivery]:
    return with_posts(clearance).filter(entry=entry).order_by("pk")


@prepared
def _knowledge(deliveries: Ids, *, clearance: Clearance) -> QuerySet[Knowledge]:
    return queries.knowledge(clearance).filter(delivery__in=Among(deliveries)).select_related("character")


@prepared
def _parts_of(entry: int, *, clearance: Clearance) -> QuerySet[Part]:
    return queries.parts(clearance).filter(entry=entry)


def known_parts(reader: Reader, entry: Entry, learned: list[Learned]) -> list[KnownPart]:
    knowers: dict[Part, set[Character]] = defaultdict(set)
    first: dict[Part, Delivery] = {}
    for one in learned:
        for part in one.delivery.parts.all():
            knowers[part].update(one.learners)
            first.setdefault(part, one.delivery)
    parts = _parts_of(entry.pk, clearance=reader.clearance)
    return [KnownPart(part, to_name(knowers[part]), first.get(part)) for part in parts]


def to_name(characters: set[Character]) -> list[Character]:
    """Those worth naming, in order. The GM's own characters learn what their scene does, but are only named alone."""
    played = [one for one in characters if one.player_id]
    return sorted(played or characters, key=lambda one: one.pk)
