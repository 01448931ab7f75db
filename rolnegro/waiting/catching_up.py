"""What one character has seen since a moment. More scenes and posts cost no more queries."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import reduce
from itertools import groupby
from operator import or_

from django.core.paginator import Page, Paginator
from django.db.models import Exists, Min, OuterRef, Q, QuerySet, Window
from django.utils import timezone

from rolnegro.characters import gaps
from rolnegro.characters.audiences import NOTHING, BorrowedReader, Reader
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.encounters.paging import PAGE_SIZE
from rolnegro.encounters.queries import entries_shown
from rolnegro.outages.patience import in_passing
from rolnegro.scenes import access, many_scenes, news
from rolnegro.scenes.access import Access
from rolnegro.scenes.history import revisions
from rolnegro.scenes.models import Post, Prompt, Scene
from rolnegro.scenes.queries import addressees, asides_where, with_bylines

MOST_LINES = 200


@dataclass(frozen=True)
class Chapter:
    seat: Access
    posts: list[Post]


class CatchUp:
    """It reads through the character's eyes alone, whoever asks, and leaves out the talk out of character."""

    def __init__(self, character: Character, since: datetime | None) -> None:
        self.character, self.since = character, since
        self.eyes = BorrowedReader(character)
        self.seats = access.to_all_scenes(self.eyes)

    def page(self, number: str | None) -> "Page[int]":
        """Of posts' ids. Scenes come in the order of their first post in this stretch."""
        opening = Window(Min("pk"), partition_by="scene")
        ids = self._posts().annotate(opening=opening).order_by("opening", "pk").values_list("pk", flat=True)
        return Paginator(ids, PAGE_SIZE).get_page(number)

    def chapters(self, page: "Page[int]") -> list[Chapter]:
        ids, seat_in = list(page), {seat.scene.pk: seat for seat in self.seats}
        scenes = set(Post.objects.filter(pk__in=ids).values_list("scene", flat=True))
        found = _in_full([seat_in[pk] for pk in scenes]).in_bulk(ids) if ids else {}
        runs = groupby((found[pk] for pk in ids if pk in found), lambda post: post.scene_id)
        return [Chapter(seat_in[scene], list(posts)) for scene, posts in runs]

    def automatic(self) -> list[Post]:
        """What was posted in the character's name outside encounters."""
        taken = self._posts().filter(character=self.character, entry=None).exclude(automatic="")
        return list(taken.select_related("scene").order_by("pk"))

    def automatic_steps(self) -> list[CombatLogEntry]:
        """What was done for them in encounters, where a small step, such as a spend, has no post."""
        readable = reduce(
            or_, (Q(encounter__scene=seat.scene) & seat.may_read for seat in self.seats), NOTHING
        )
        steps = CombatLogEntry.objects.filter(
            readable, self._since("action__at"), command__data__who=self.character.key
        ).exclude(action__automatic="")
        undone = Exists(CombatLogEntry.objects.filter(undoes__action=OuterRef("action")))
        return list(
            steps.annotate(is_undone=undone)
            .select_related("action", "encounter")
            .defer("state")
            .order_by("pk")
        )

    def changes(self) -> tuple[list[list[LedgerLine]], bool]:
        """The latest changes to the sheet, oldest first, and whether there are earlier ones in this stretch."""
        lines = self.character.ledger.filter(
            self.eyes.may_read(), self._since("action__at"), clock_only=False
        )
        latest = list(lines.select_related("action", "author").order_by("-pk")[: MOST_LINES + 1])
        grouped = groupby(latest[:MOST_LINES][::-1], lambda line: (line.sequence, line.cause, line.reason))
        return [list(entry) for _, entry in grouped], len(latest) > MOST_LINES

    def owed(self) -> dict[Scene, list[Prompt]]:
        return dict(news.owed(self.seats))

    def _posts(self) -> QuerySet[Post]:
        story = [seat for seat in self.seats if not seat.scene.out_of_character]
        return many_scenes.posts(story).filter(self._since("posted_at"))

    def _since(self, column: str) -> Q:
        return Q(**{f"{column}__gte": self.since}) if self.since else Q()


def offered(reader: Reader) -> list[Character]:
    """The reader's characters with a gap that they have yet to read. It costs no query beyond `characters`."""
    if reader.is_borrowed:
        return []
    now = timezone.now()
    return [
        one
        for one in reader.characters
        if (gap := gaps.latest(one, reader.member, now)) and gap.is_unread(one)
    ]


def mark_caught_up(character: Character) -> None:
    """Like a read mark it is personal, and no action."""
    with in_passing():
        Character.objects.filter(pk=character.pk).update(caught_up_at=timezone.now())


def _in_full(seats: Sequence[Access]) -> QuerySet[Post]:
    """What `encounters.queries.posts` loads for one scene."""
    asides = reduce(or_, (Q(post__scene=seat.scene) & seat.may_read for seat in seats), NOTHING)
    edits = reduce(or_, (revisions(seat.vantage) for seat in seats))
    return with_bylines(many_scenes.posts(seats), edits).prefetch_related(
        addressees(), asides_where(asides), entries_shown()
    )
