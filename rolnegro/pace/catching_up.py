"""What one character has seen since a moment. More scenes and posts cost no more queries."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from django.core.paginator import Page, Paginator
from django.db.models import Exists, Min, OuterRef, Q, QuerySet, Window
from django.utils import timezone

from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.models import Membership
from rolnegro.characters import missed_stretches
from rolnegro.characters.audiences import ANYTHING, Clearance, Reader, ViewAsReader
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.common.id_lists import Among, Ids, ids
from rolnegro.common.outages.lock_timeouts import in_passing
from rolnegro.common.prepared import prepared
from rolnegro.common.slots import Slot
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.scenes.access import Access, access_to_all_scenes
from rolnegro.scenes.many_scenes import UserScenes, prepared_for_accesses
from rolnegro.scenes.models import AWAITED, Post, Prompt, Scene
from rolnegro.scenes.posts.across_scenes import SharedReading
from rolnegro.scenes.posts.paging import PAGE_SIZE
from rolnegro.scenes.prompts.kinds import waivers
from rolnegro.scenes.unread import news

MOST_LINES = 200


@dataclass(frozen=True)
class SceneRun:
    access: Access
    posts: list[Post]


class CatchUp:
    """What a character has seen, through their eyes alone whoever asks, without the talk out of character.

    A scene that has one of the posts whose keys are in `starts` is read from there, if that is earlier.
    """

    def __init__(self, character: Character, since: datetime | None, starts: Collection[str] = ()) -> None:
        self.character, self.since, self.starts = character, since, starts
        self.eyes = ViewAsReader(character)
        self.accesses = access_to_all_scenes(self.eyes)
        self._story = [access for access in self.accesses if not access.scene.out_of_character]

    def first_unread(self, member: Membership) -> list[str]:
        """The key of the first post that they had left unread in each scene, before this stretch began."""
        return _first_unread(self._story, member.pk, self.since) if self.since else []

    def page(self, number: str | None) -> "Page[int]":
        """One page of the posts' ids. Scenes come in the order of their first post in this stretch."""
        starts = (
            Post.unfiltered.filter(key__in=self.starts).values_list("pk", flat=True) if self.starts else ()
        )
        missed = _missed(self._story, self.character.pk, self.since, ids(starts))
        return Paginator(missed, PAGE_SIZE).get_page(number)

    def runs(self, page: "Page[int]") -> list[SceneRun]:
        access_in = {access.scene.pk: access for access in self._story}
        found = SharedReading.of(self._story).completed(_flagged(self._story, ids(page)))
        for post in found.values():
            post.scene = access_in[post.scene_id].scene
        runs = groupby((found[pk] for pk in page if pk in found), lambda post: post.scene_id)
        return [SceneRun(access_in[scene], list(posts)) for scene, posts in runs]

    def automatic(self) -> list[Post]:
        """What was posted in the character's name outside encounters."""
        return _automatic(self._story, self.character.pk, self.since)

    def lapsed(self) -> list[Prompt]:
        """The prompts that the character owed, and that were dropped because their player was silent."""
        return _lapsed(self.accesses, self.character.pk, self.since)

    def automatic_steps(self) -> list[CombatLogEntry]:
        """The steps taken for the character in encounters, where a small one, such as a spend, has no post."""
        return _automatic_steps(self.accesses, self.since, who=self.character.key)

    def changes(self) -> tuple[list[list[LedgerLine]], bool]:
        """The latest changes to the sheet, oldest first, and whether there are earlier ones in this stretch."""
        latest = _latest_lines(self.character.pk, self.since, clearance=self.eyes.clearance)
        for line in latest:
            line.character = self.character
        grouped = groupby(latest[:MOST_LINES][::-1], lambda line: (line.sequence, line.cause, line.reason))
        return [list(entry) for _, entry in grouped], len(latest) > MOST_LINES

    def owed(self) -> dict[Scene, list[Prompt]]:
        return dict(news.owed(self.accesses))


@prepared_for_accesses
def _first_unread(story: UserScenes, member: int, before: datetime) -> QuerySet[Post, str]:
    unread = story.posts().filter(unread__member=member, posted_at__lt=before)
    firsts = unread.values("scene").annotate(first=Min("pk")).values("first")
    return Post.unfiltered.filter(pk__in=firsts).order_by("pk").values_list("key", flat=True)


@prepared_for_accesses
def _missed(story: UserScenes, character: int, since: datetime | None, starts: Ids) -> QuerySet[Post, int]:
    start = story.posts().filter(
        pk__in=Among(starts), scene=OuterRef("scene"), position__lte=OuterRef("position")
    )
    asking = Prompt.unfiltered.filter(AWAITED | _has_lapsed(since), character=character).values("topic")
    posts = story.posts().filter(_since("posted_at", since) | Exists(start) | Q(key__in=asking))
    opening = Window(Min("pk"), partition_by="scene")
    return posts.annotate(opening=opening).order_by("opening", "position").values_list("pk", flat=True)


@prepared_for_accesses
def _flagged(story: UserScenes, among: Ids) -> QuerySet[Post]:
    return SharedReading([story]).flagged(story.posts().filter(pk__in=Among(among)))


@prepared_for_accesses
def _automatic(story: UserScenes, character: int, since: datetime | None) -> QuerySet[Post]:
    taken = story.posts().filter(_since("posted_at", since), character=character, entry=None)
    return taken.exclude(automatic="").select_related("scene").order_by("pk")


@prepared_for_accesses
def _lapsed(scenes: UserScenes, character: int, since: datetime | None) -> QuerySet[Prompt]:
    dropped = Prompt.unfiltered.filter(_has_lapsed(since), _in_sight(scenes, "scene"), character=character)
    return dropped.select_related("scene", "closed_by").order_by("pk")


@prepared_for_accesses
def _automatic_steps(scenes: UserScenes, since: datetime | None, *, who: str) -> QuerySet[CombatLogEntry]:
    steps = CombatLogEntry.unfiltered.filter(
        _in_sight(scenes, "encounter__scene"), _since("action__at", since), command__data__who=who
    ).exclude(action__automatic="")
    undone = Exists(CombatLogEntry.unfiltered.filter(undoes__action=OuterRef("action")))
    return (
        steps.annotate(is_undone=undone)
        .select_related("action", "encounter")
        .defer("state", "changes")
        .order_by("pk")
    )


@prepared
def _latest_lines(character: int, since: datetime | None, *, clearance: Clearance) -> QuerySet[LedgerLine]:
    lines = LedgerLine.unfiltered.filter(clearance.may_read(), character=character, clock_only=False)
    lines = lines.filter(_since("action__at", since))
    return lines.select_related("action", "author").order_by("-pk")[: MOST_LINES + 1]


def _in_sight(scenes: UserScenes, path: str) -> Q:
    return Q(**{f"{path}__in": Among(scenes.scenes)}) & scenes.may_read(path)


def _has_lapsed(since: datetime | None) -> Q:
    silent = (Automatic.DEADLINE, Automatic.AWAY)
    waived = Q(closed_by__verb__in=waivers(), closed_by__automatic__in=silent, answered_in_secret=False)
    return waived & _since("closed_by__at", since)


def _since(column: str, moment: datetime | None) -> Q:
    return ANYTHING if moment is None else Q(**{f"{column}__gte": moment})


BEFORE_THE_POSTS = Slot[CatchUp]()
"""What is read first, on the first page."""


def offered(reader: Reader) -> list[Character]:
    """The reader's characters with a gap that they have yet to read. It costs no query beyond `characters`."""
    if reader.is_viewing_as:
        return []
    now = timezone.now()
    return [
        one
        for one in reader.characters
        if (gap := missed_stretches.latest(one, reader.member, now)) and gap.is_unread(one)
    ]


def mark_caught_up(character: Character) -> None:
    """Notes that the character's gap has been read. Like a read mark, this is personal and no action."""
    with in_passing():
        Character.objects.filter(pk=character.pk).update(caught_up_at=timezone.now())
