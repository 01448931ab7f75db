"""Which scenes a reader may open, and which stretch of each."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.refusals import Refused
from rolnegro.characters.audiences import ANYTHING, NOTHING, Reader
from rolnegro.characters.models import Character
from rolnegro.scenes.models import Place, Post, Removal, Scene


@dataclass(frozen=True)
class Span:
    """Action sequences, both ends included. With no end it runs on to whatever happens next."""

    start: int = 0
    end: int | None = None

    def covers(self, column: str) -> Q:
        reached = Q(**{f"{column}__gte": self.start}) if self.start else ANYTHING
        return reached if self.end is None else reached & Q(**{f"{column}__lte": self.end})


@dataclass
class Access:
    """One reader in one scene, for the length of one request or one action."""

    reader: Reader
    scene: Scene
    spans: tuple[Span, ...]
    known_cast: list[Character] | None = field(default=None, compare=False, repr=False)
    """Read once, by `queries.cast`."""

    @property
    def is_present(self) -> bool:
        """Whether they follow the scene now, rather than remember a part of it."""
        return any(span.end is None for span in self.spans)

    @property
    def has_been_there(self) -> bool:
        """Not so for one who was only given imported posts to read."""
        return any(span.end != 0 for span in self.spans)

    @property
    def may_post(self) -> bool:
        """Whether to offer it. In character it takes a speaker too, which `queries.speakers` finds."""
        reader, scene = self.reader, self.scene
        has_a_voice = scene.out_of_character or reader.is_gm or bool(reader.characters)
        return self.is_present and has_a_voice and not (reader.is_borrowed or self.is_shut_out)

    @property
    def is_shut_out(self) -> bool:
        """Only the GM acts in a closed scene."""
        return self.scene.closed and not self.reader.is_gm

    @property
    def witnessed(self) -> Q:
        return reduce(or_, (span.covers("sequence") for span in self.spans), NOTHING)

    @property
    def may_read(self) -> Q:
        return self.reader.may_read(self.witnessed)

    @property
    def posts(self) -> QuerySet[Post]:
        """The scene's posts that they may read. Only the GM is shown where one was deleted whole."""
        readable = self.scene.posts.filter(self.may_read)
        return readable if self.reader.is_gm else readable.exclude(removed=Removal.WHOLE)

    @property
    def may_read_current(self) -> Q:
        """For rows that say how things stand now, such as prompts: only those present witness them."""
        return self.reader.may_read(ANYTHING) if self.is_present else NOTHING


def scenes(reader: Reader) -> QuerySet[Scene]:
    found = reader.campaign.scenes.filter(staged_by="")
    if reader.is_gm:
        return found
    if reader.is_spectator:
        return found.filter(open_to_spectators=True)
    places = Place.objects.filter(character__in=reader.character_ids)
    # A player who no longer has the character keeps the scene, with no span: only what they wrote in it.
    wrote = Exists(Post.objects.filter(scene=OuterRef("pk"), author=reader.member))
    return found.filter(Q(open_to_members=True) | Q(pk__in=places.values("scene")) | wrote)


def to_scene(reader: Reader, key: str) -> Access:
    """Or a 404, which is the same for a hidden scene as for a missing one."""
    return _to_each(reader, [get_object_or_404(scenes(reader), key=key)])[0]


def to_all_scenes(reader: Reader) -> list[Access]:
    return _to_each(reader, list(scenes(reader).order_by("pk")))


def to_act_in(reader: Reader, key: str) -> Access:
    """For an action that adds to the scene, so that a closed one refuses it before any die is rolled."""
    seat = to_scene(reader, key)
    if seat.is_shut_out:
        raise closed_refusal()
    return seat


def closed_refusal() -> Refused:
    return Refused(_("The GM has closed this scene. Nothing was posted, rolled or spent."))


def across_campaigns(readers: Sequence[Reader], among: Q) -> list[Access]:
    """Of the scenes that `among` selects, those that one person's readers may open, in two queries."""
    visible = reduce(or_, map(scenes, readers), Scene.objects.none())
    return _seats(readers, list(visible.filter(among).order_by("pk")))


def _to_each(reader: Reader, visible: list[Scene]) -> list[Access]:
    return _seats([reader], visible)


def _seats(readers: Sequence[Reader], visible: list[Scene]) -> list[Access]:
    reader_in = {reader.campaign.pk: reader for reader in readers}
    players = {key: one for key, one in reader_in.items() if not (one.is_gm or one.is_spectator)}
    by_cast = [scene for scene in visible if scene.campaign_id in players and not scene.open_to_members]
    spans: dict[int, list[Span]] = {scene.pk: [] for scene in by_cast}
    if by_cast:
        characters = [pk for reader in players.values() for pk in reader.character_ids]
        for place in Place.objects.filter(scene__in=by_cast, character__in=characters).order_by("pk"):
            spans[place.scene_id].append(Span(place.reads_from, place.reads_until))
    return [Access(reader_in[one.campaign_id], one, tuple(spans.get(one.pk, [Span()]))) for one in visible]
