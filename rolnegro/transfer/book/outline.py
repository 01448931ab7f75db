"""What a book holds, and in what order. It reads no post's words, so a long story costs little to plan."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from rolnegro.campaigns.models import Role
from rolnegro.campaigns.queries import seats
from rolnegro.characters.models import Character
from rolnegro.characters.queries import visible
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Aside, Post, Removal
from rolnegro.scenes.passages.reading import has_passages
from rolnegro.scenes.posts.notice_words import with_notice_words
from rolnegro.transfer.book.numbering import is_numbered
from rolnegro.transfer.book.selection import BookOptions, BookSelection

POSTS_TO_A_BATCH = 100
POSTS_TO_A_PART = 400
EARNED = "earned"
"""The code of the aside that holds a text earned by a roll."""


@dataclass(frozen=True)
class Batch:
    """As much of a chapter as is read and drawn at once."""

    access: Access
    chapter: int
    number: int
    post_ids: list[int]
    shows_number: bool

    @property
    def name(self) -> str:
        return f"chapter-{self.chapter}-{self.number}"

    @property
    def opens_chapter(self) -> bool:
        return self.number == 1

    def posts(self, options: BookOptions) -> QuerySet[Post]:
        return _story_posts(self.access, options).filter(pk__in=self.post_ids).prefetch_related("images")


def batches(selection: BookSelection) -> list[Batch]:
    """The book's batches. Scenes with posts go by the date of their first, with the out-of-character ones last."""
    options, scenes = selection.options, []
    for access in selection.accesses:
        if options.out_of_character or not access.scene.out_of_character:
            posts = _story_posts(access, options)
            if began := posts.values_list("posted_at", flat=True).first():
                scenes.append((access, began, list(posts.values_list("pk", flat=True))))
    scenes.sort(key=lambda one: (one[0].scene.out_of_character, one[1]))
    # One numbered title is enough: a prologue numbered 1 would come before the GM's own chapter 1.
    shows_numbers = not any(is_numbered(access.scene.title) for access, _, _ in scenes)
    return [
        Batch(access, chapter, number, ids[at : at + POSTS_TO_A_BATCH], shows_numbers)
        for chapter, (access, _, ids) in enumerate(scenes, 1)
        for number, at in enumerate(range(0, len(ids), POSTS_TO_A_BATCH), 1)
    ]


def parts(all_batches: list[Batch]) -> list[list[Batch]]:
    """What each printed page holds. A chapter is split only if it is longer than a part."""
    lengths: dict[int, int] = {}
    for batch in all_batches:
        lengths[batch.chapter] = lengths.get(batch.chapter, 0) + len(batch.post_ids)
    found: list[list[Batch]] = [[]]
    held = 0
    for batch in all_batches:
        coming = lengths[batch.chapter] if batch.opens_chapter else len(batch.post_ids)
        if held and held + coming > POSTS_TO_A_PART:
            found.append([])
            held = 0
        found[-1].append(batch)
        held += len(batch.post_ids)
    return found


def front_matter(selection: BookSelection) -> dict[str, Any]:
    """The context of the title page."""
    campaign = selection.reader.campaign
    cast = visible(selection.reader).filter(listed=True, status=Character.Status.APPROVED)
    return {
        "campaign": campaign,
        "subtitle": selection.subtitle,
        "directors": [str(seat) for seat in seats(campaign).filter(role=Role.GM)],
        "cast": sorted(cast, key=lambda one: (one.player_id is None, one.name.casefold())),
    }


def _story_posts(access: Access, options: BookOptions) -> QuerySet[Post]:
    """A scene's posts that belong in the book.

    What was undone never happened, and neither did its undoing. A text earned by a roll is story.
    """
    posts = queries.posts(access).filter(undone=False, entry__undoes=None).exclude(removed=Removal.WHOLE)
    if not options.dice:
        earned = access.readable(Aside).filter(post=OuterRef("pk"), stored_secret__data__code=EARNED)
        says_something = ~Q(body="") | Q(Exists(earned)) | with_notice_words()
        says_something |= Q(has_passages(access.may_read), removed=Removal.NONE)
        posts = posts.filter(says_something | ~Q(notes="") if options.notes else says_something)
    return posts.order_by("position")
