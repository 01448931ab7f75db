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
from rolnegro.characters.audiences import ANYTHING, Reader, ViewAsReader
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.common.id_lists import Among
from rolnegro.common.outages.lock_timeouts import in_passing
from rolnegro.common.slots import Slot
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.scenes import many_scenes
from rolnegro.scenes.access import Access, access_to_all_scenes
from rolnegro.scenes.many_scenes import UserScenes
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

    def first_unread(self, member: Membership) -> list[str]:
        """The key of the first post that they had left unread in each scene, before this stretch began."""
        if self.since is None:
            return []
        unread = self._story().filter(unread__member=member, posted_at__lt=self.since)
        firsts = unread.values("scene").annotate(first=Min("pk")).values("first")
        return list(Post.unfiltered.filter(pk__in=firsts).order_by("pk").values_list("key", flat=True))

    def page(self, number: str | None) -> "Page[int]":
        """One page of the posts' ids. Scenes come in the order of their first post in this stretch."""
        opening = Window(Min("pk"), partition_by="scene")
        start = self._story().filter(
            key__in=self.starts, scene=OuterRef("scene"), position__lte=OuterRef("position")
        )
        asking = self.character.unfiltered_prompts.filter(AWAITED | self._lapsed()).values("topic")
        posts = self._story().filter(self._since("posted_at") | Exists(start) | Q(key__in=asking))
        ids = posts.annotate(opening=opening).order_by("opening", "position").values_list("pk", flat=True)
        return Paginator(ids, PAGE_SIZE).get_page(number)

    def runs(self, page: "Page[int]") -> list[SceneRun]:
        ids, access_in = list(page), {access.scene.pk: access for access in self.accesses}
        reading = SharedReading([self.accesses])
        found = reading.in_full(reading.posts()).in_bulk(ids) if ids else {}
        runs = groupby((found[pk] for pk in ids if pk in found), lambda post: post.scene_id)
        return [SceneRun(access_in[scene], list(posts)) for scene, posts in runs]

    def automatic(self) -> list[Post]:
        """What was posted in the character's name outside encounters."""
        taken = self._story().filter(self._since("posted_at"), character=self.character, entry=None)
        return list(taken.exclude(automatic="").select_related("scene").order_by("pk"))

    def lapsed(self) -> list[Prompt]:
        """The prompts that the character owed, and that were dropped because their player was silent."""
        dropped = self.character.unfiltered_prompts.filter(self._lapsed(), self._in_sight("scene"))
        return list(dropped.select_related("scene", "closed_by").order_by("pk"))

    def automatic_steps(self) -> list[CombatLogEntry]:
        """The steps taken for the character in encounters, where a small one, such as a spend, has no post."""
        steps = CombatLogEntry.unfiltered.filter(
            self._in_sight("encounter__scene"),
            self._since("action__at"),
            command__data__who=self.character.key,
        ).exclude(action__automatic="")
        undone = Exists(CombatLogEntry.unfiltered.filter(undoes__action=OuterRef("action")))
        return list(
            steps.annotate(is_undone=undone)
            .select_related("action", "encounter")
            .defer("state")
            .order_by("pk")
        )

    def changes(self) -> tuple[list[list[LedgerLine]], bool]:
        """The latest changes to the sheet, oldest first, and whether there are earlier ones in this stretch."""
        lines = self.eyes.ledger(self.character).filter(self._since("action__at"), clock_only=False)
        latest = list(lines.select_related("action", "author").order_by("-pk")[: MOST_LINES + 1])
        grouped = groupby(latest[:MOST_LINES][::-1], lambda line: (line.sequence, line.cause, line.reason))
        return [list(entry) for _, entry in grouped], len(latest) > MOST_LINES

    def owed(self) -> dict[Scene, list[Prompt]]:
        return dict(news.owed(self.accesses))

    def _story(self) -> QuerySet[Post]:
        return many_scenes.posts([access for access in self.accesses if not access.scene.out_of_character])

    def _in_sight(self, scene: str) -> Q:
        scenes = UserScenes.of(self.accesses)
        return Q(**{f"{scene}__in": Among(scenes.scenes)}) & scenes.may_read(scene)

    def _lapsed(self) -> Q:
        silent = (Automatic.DEADLINE, Automatic.AWAY)
        waived = Q(closed_by__verb__in=waivers(), closed_by__automatic__in=silent, answered_in_secret=False)
        return waived & self._since("closed_by__at")

    def _since(self, column: str) -> Q:
        return Q(**{f"{column}__gte": self.since}) if self.since else ANYTHING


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
