"""Which scenes a reader may open, and which stretch of each."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import reduce, wraps
from operator import or_
from typing import Any, TypeVar

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from rolnegro.characters.audiences import ANYTHING, NOTHING, Clearance, Reader, given
from rolnegro.common.prepared import first_or_404, prepared
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access_rule import IS_PUBLISHED, IS_READY, opens, shows_post, written_in
from rolnegro.scenes.models import InScene, Place, Post, Scene

T = TypeVar("T")
Row = TypeVar("Row", bound=InScene)
Asker = TypeVar("Asker", "Access", Reader)


@dataclass(frozen=True)
class Span:
    """A stretch of action sequences, both ends included. With no end it runs on to whatever happens next."""

    start: int = 0
    end: int | None = None

    def covers(self, column: str) -> Q:
        reached = Q(**{f"{column}__gte": self.start}) if self.start else ANYTHING
        return reached if self.end is None else reached & Q(**{f"{column}__lte": self.end})


_Stays = dict[tuple[Reader, int], list[Span]]
"""By reader and id of the scene."""


@dataclass(frozen=True, slots=True)
class ReadFilter:
    """What a reader may read in one scene, as a value that a prepared query can be shaped by."""

    clearance: Clearance
    scene_id: int
    spans: tuple[Span, ...]

    @property
    def is_present(self) -> bool:
        """Whether the reader follows the scene now, rather than remembers a part of it."""
        return any(span.end is None for span in self.spans)

    @property
    def witnessed(self) -> Q:
        return reduce(or_, (span.covers("sequence") for span in self.spans), NOTHING)

    @property
    def may_read(self) -> Q:
        return self.clearance.may_read(self.witnessed)

    def readable(self, model: type[Row]) -> QuerySet[Row]:
        """The rows of this scene that the reader may read. To show posts take `posts`, which drops the deleted."""
        if model.is_current:
            may_read = self.clearance.may_read(ANYTHING) if self.is_present else NOTHING
        else:
            may_read = self.may_read
        return model.unfiltered.filter(may_read, **{model.scene_path: self.scene_id})

    @property
    def shows_post(self) -> Q:
        return shows_post(readable=self.may_read, directs=given(self.clearance.is_gm))

    @property
    def posts(self) -> QuerySet[Post]:
        return Post.unfiltered.filter(self.shows_post, scene=self.scene_id)


@dataclass
class Access:
    """One reader in one scene, for the length of one request or one action."""

    reader: Reader
    scene: Scene
    spans: tuple[Span, ...]
    results: dict[object, list[Any]] = field(default_factory=dict, compare=False, repr=False)
    """The results of the functions that `read_once` has wrapped."""

    @cached_property
    def read_filter(self) -> ReadFilter:
        return ReadFilter(self.reader.clearance, self.scene.pk, self.spans)

    @property
    def is_present(self) -> bool:
        return self.read_filter.is_present

    @property
    def has_been_there(self) -> bool:
        """Whether the reader was ever in the scene. Being given imported posts to read does not count."""
        return any(span.end != 0 for span in self.spans)

    @property
    def may_post(self) -> bool:
        """Whether to offer the reader to post. In character it takes a speaker too, which `queries.speakers` finds."""
        reader, scene = self.reader, self.scene
        has_a_voice = scene.out_of_character or reader.is_gm or bool(reader.characters)
        return self.is_present and has_a_voice and not (reader.is_viewing_as or self.is_shut_out)

    @property
    def is_shut_out(self) -> bool:
        """Whether the scene is closed to the reader. Only the GM acts in a closed scene."""
        return self.scene.closed and not self.reader.is_gm

    @property
    def may_read(self) -> Q:
        return self.read_filter.may_read

    def readable(self, model: type[Row]) -> QuerySet[Row]:
        """The rows of this scene that they may read."""
        return self.read_filter.readable(model)

    @property
    def posts(self) -> QuerySet[Post]:
        """The scene's posts that they may read."""
        return self.scene.unfiltered_posts.filter(self.read_filter.shows_post)


def read_once(read: Callable[[Asker], list[T]]) -> Callable[[Asker], list[T]]:
    """Makes a query run once for an `Access` or a `Reader`, however many parts of a page ask. Each gets a copy."""

    @wraps(read)
    def remembered(asker: Asker) -> list[T]:
        if read not in asker.results:
            asker.results[read] = read(asker)
        return list(asker.results[read])

    return remembered


def readable_scenes(reader: Reader) -> QuerySet[Scene]:
    return reader.campaign.scenes.filter(_may_open(reader.clearance))


def published_scenes(reader: Reader) -> QuerySet[Scene]:
    """The scenes to offer as a place to put a post."""
    return readable_scenes(reader).filter(IS_PUBLISHED)


def _may_open(clearance: Clearance) -> Q:
    return IS_READY & opens(
        directs=given(clearance.is_gm),
        published=IS_PUBLISHED,
        watches=given(clearance.is_spectator),
        for_members=Q(open_to_members=True),
        for_spectators=Q(open_to_spectators=True),
        placed=Q(Exists(Place.objects.filter(scene=OuterRef("pk"), character__in=clearance.character_ids))),
        wrote=Q(Exists(written_in(OuterRef("pk")).filter(author=clearance.member_id))),
    )


def access_to_scene(reader: Reader, key: str) -> Access:
    """The reader's access to a scene, or a 404, which is the same for a hidden scene as for a missing one."""
    scene = first_or_404(_scene(key, clearance=reader.clearance))
    scene.campaign = reader.campaign
    return accesses_to([reader], [scene])[0]


@prepared
def _scene(key: str, *, clearance: Clearance) -> QuerySet[Scene]:
    return Scene.objects.filter(_may_open(clearance), campaign=clearance.campaign_id, key=key)


def access_to_all_scenes(reader: Reader) -> list[Access]:
    visible = _scenes(clearance=reader.clearance)
    for scene in visible:
        scene.campaign = reader.campaign
    return accesses_to([reader], visible)


@prepared
def _scenes(*, clearance: Clearance) -> QuerySet[Scene]:
    return Scene.objects.filter(_may_open(clearance), campaign=clearance.campaign_id).order_by("pk")


def access_to_act_in(reader: Reader, key: str) -> Access:
    """The access for an action that adds to the scene. A closed one refuses it before any die is rolled."""
    access = access_to_scene(reader, key)
    if access.is_shut_out:
        raise closed_refusal()
    return access


def closed_refusal() -> Refused:
    return Refused(_("The GM has closed this scene. Nothing was posted, rolled or spent."))


def require_published(scene: Scene) -> None:
    if scene.unpublished:
        raise Refused(_("Nothing can be posted, asked or rolled in an unpublished scene. Publish it first."))


def access_to_these(reader: Reader, scene_ids: Collection[int]) -> list[Access]:
    """The reader's access to each of these scenes that they may open."""
    return accesses_to([reader], list(readable_scenes(reader).filter(pk__in=scene_ids).order_by("pk")))


def accesses_of_each(readers: Sequence[Reader]) -> dict[Reader, list[Access]]:
    """The `access_to_all_scenes` of one or more readers of a campaign, in two queries."""
    scenes = _scenes_for_each(clearances=tuple(one.clearance for one in readers))
    for scene in scenes:
        scene.campaign = readers[0].campaign
    stays = _stays_of(readers)
    return {
        reader: [_access(reader, one, stays) for one in scenes if getattr(one, f"opens_{n}")]
        for n, reader in enumerate(readers)
    }


@prepared
def _scenes_for_each(*, clearances: tuple[Clearance, ...]) -> QuerySet[Scene]:
    opens_to = {f"opens_{n}": _may_open(one) for n, one in enumerate(clearances)}
    return Scene.objects.filter(campaign=clearances[0].campaign_id).annotate(**opens_to).order_by("pk")


def accesses_to(readers: Sequence[Reader], visible: list[Scene]) -> list[Access]:
    """The access to each of some scenes, which one person's readers are already known to be able to open."""
    reader_in = {reader.campaign.pk: reader for reader in readers}
    by_cast = any(_goes_by_cast(reader_in[one.campaign_id], one) for one in visible)
    stays = _stays_of(readers) if by_cast else {}
    return [_access(reader_in[one.campaign_id], one, stays) for one in visible]


def _goes_by_cast(reader: Reader, scene: Scene) -> bool:
    return not (reader.is_gm or reader.is_spectator or scene.open_to_members)


def _access(reader: Reader, scene: Scene, stays: _Stays) -> Access:
    spans = stays.get((reader, scene.pk), ()) if _goes_by_cast(reader, scene) else [Span()]
    return Access(reader, scene, tuple(spans))


def _stays_of(readers: Sequence[Reader]) -> _Stays:
    reader_of = {pk: reader for reader in readers for pk in reader.clearance.character_ids}
    stays: _Stays = {}
    for character, scene, start, end in _stays(characters=tuple(reader_of)):
        stays.setdefault((reader_of[character], scene), []).append(Span(start, end))
    return stays


@prepared
def _stays(*, characters: tuple[int, ...]) -> QuerySet[Place, tuple[int, int, int, int | None]]:
    places = Place.objects.filter(character__in=characters).order_by("pk")
    return places.values_list("character", "scene", "reads_from", "reads_until")
