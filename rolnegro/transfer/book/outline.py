"""What a book holds, and in what order. It reads no post's words, so a long story costs little to plan."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rolnegro.campaigns.models import Role
from rolnegro.campaigns.queries import seats
from rolnegro.characters.models import Character
from rolnegro.characters.queries import visible
from rolnegro.common.id_lists import Among, ids
from rolnegro.encounters.log_posts import with_an_ending
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Aside, Post, Removal, Scene
from rolnegro.scenes.passages.reading import has_passages
from rolnegro.scenes.posts.attachments import loaded_with_posts
from rolnegro.scenes.posts.notice_words import with_notice_words
from rolnegro.transfer.book.appendix import AppendixBatch, appendix
from rolnegro.transfer.book.chapters import ChapterPage, by_chapter
from rolnegro.transfer.book.numbering import is_numbered
from rolnegro.transfer.book.selection import BookSelection
from rolnegro.transfer.book.writings import WritingsBatch, writings

POSTS_TO_A_BATCH = 100
POSTS_TO_A_PART = 400
EARNED = "earned"
"""The code of the aside that holds a text earned by a roll."""


@dataclass(frozen=True)
class Batch:
    """As much of a scene as is drawn at once."""

    access: Access
    scene_number: int
    number: int
    post_ids: list[int]
    shows_number: bool

    @property
    def name(self) -> str:
        return f"scene-{self.scene_number}-{self.number}"

    @property
    def opens_scene(self) -> bool:
        return self.number == 1

    def among(self, loaded: dict[int, Post]) -> list[Post]:
        """Its posts, less any that has been deleted or moved since the book was planned."""
        scene = self.access.scene
        posts = [loaded[pk] for pk in self.post_ids if pk in loaded and loaded[pk].scene_id == scene.pk]
        for post in posts:
            post.scene = scene
        return posts


Piece = Batch | ChapterPage | AppendixBatch | WritingsBatch


def pieces(selection: BookSelection) -> list[Piece]:
    """The book, in order. In a chapter, scenes go by the date of their first post. Out-of-character ones go last."""
    scenes = _scenes(selection)
    scenes.sort(key=lambda one: (one[0].scene.out_of_character, one[1]))
    # One numbered title is enough: a prologue numbered 1 would come before the GM's own scene 1.
    shows_numbers = not any(is_numbered(access.scene.title) for access, *_rest in scenes)
    posts_in, numbers = {access.scene: (access, own) for access, _began, own in scenes}, count(1)

    def batches(scene: Scene) -> list[Batch]:
        (access, own), scene_number = posts_in[scene], next(numbers)
        return [
            Batch(access, scene_number, number, own[at : at + POSTS_TO_A_BATCH], shows_numbers)
            for number, at in enumerate(range(0, len(own), POSTS_TO_A_BATCH), 1)
        ]

    found: list[Piece] = []
    for page, own in by_chapter(selection, list(posts_in)):
        found += [page] if page else []
        found += [batch for scene in own for batch in batches(scene)]
    return [*found, *appendix(selection), *writings(selection)]


def _scenes(selection: BookSelection) -> list[tuple[Access, datetime, list[int]]]:
    """Each scene that has posts for the book, with the date of the first and the ids of all."""
    wanted = [
        one
        for one in selection.accesses
        if selection.options.out_of_character or not one.scene.out_of_character
    ]
    posts = _story_posts(selection).filter(scene__in=Among(ids(one.scene.pk for one in wanted)))
    held: dict[int, list[int]] = {}
    for scene, post in posts.order_by("position").values_list("scene", "pk"):
        held.setdefault(scene, []).append(post)
    firsts = Post.unfiltered.filter(pk__in=Among(ids(own[0] for own in held.values())))
    began = dict(firsts.values_list("scene", "posted_at"))
    return [(one, began[one.scene.pk], held[one.scene.pk]) for one in wanted if one.scene.pk in began]


def with_posts(some: Iterable[Piece], selection: BookSelection) -> Iterator[tuple[Piece, list[Post]]]:
    """Each piece with its posts. Short scenes are read together, up to a batch's worth of posts at a time."""
    for group in _read_together(some):
        batches = [one for one in group if isinstance(one, Batch)]
        found = _in_full(batches, selection) if batches else {}
        for piece in group:
            yield piece, piece.among(found) if isinstance(piece, Batch) else []


def _read_together(some: Iterable[Piece]) -> Iterator[list[Piece]]:
    group: list[Piece] = []
    held = 0
    for piece in some:
        length = len(piece.post_ids) if isinstance(piece, Batch) else 0
        if held + length > POSTS_TO_A_BATCH:
            yield group
            group, held = [], 0
        group.append(piece)
        held += length
    yield group


def _in_full(batches: list[Batch], selection: BookSelection) -> dict[int, Post]:
    planned = _story_posts(selection).filter(pk__in=[pk for batch in batches for pk in batch.post_ids])
    also = loaded_with_posts(*(batch.access.scene for batch in batches))
    return selection.reading.completed(selection.reading.flagged(planned).prefetch_related("images", *also))


def parts(all_pieces: list[Piece]) -> list[list[Piece]]:
    """What each printed page holds. A scene is split only if it is longer than a part."""
    lengths: Counter[int] = Counter()
    for batch in all_pieces:
        if isinstance(batch, Batch):
            lengths[batch.scene_number] += len(batch.post_ids)
    found: list[list[Piece]] = [[]]
    openings: list[Piece] = []  # A chapter's page stays with its first scene.
    held = 0
    for piece in all_pieces:
        if isinstance(piece, ChapterPage):
            openings.append(piece)
            continue
        if isinstance(piece, AppendixBatch):
            coming = length = len(piece.part_ids)  # An entry counts as a post.
        elif isinstance(piece, WritingsBatch):
            coming = length = len(piece.keys)
        else:
            length = len(piece.post_ids)
            coming = lengths[piece.scene_number] if piece.opens_scene else length
        if held and held + coming > POSTS_TO_A_PART:
            found.append([])
            held = 0
        found[-1] += [*openings, piece]
        openings, held = [], held + length
    found[-1] += openings
    return found


@dataclass(frozen=True)
class Listed:
    """A line of the table of contents. A chapter's has those of its `scenes` under it."""

    address: str
    title: str
    number: int = 0
    """A scene's number, if the book shows it."""
    scenes: list["Listed"] = field(default_factory=list)


def contents(addressed: Iterable[tuple[Piece, str]]) -> list[Listed]:
    """The table of contents, given each piece with its address."""
    top: list[Listed] = []
    under = top
    for piece, address in addressed:
        if isinstance(piece, ChapterPage):
            top.append(Listed(address, piece.title))
            under = top[-1].scenes
        elif isinstance(piece, AppendixBatch):
            if piece.number == 1:
                top.append(Listed(address, pgettext("book", "The case file")))
        elif isinstance(piece, WritingsBatch):
            if piece.number == 1:
                top.append(Listed(address, _("Notes and theories")))
        elif piece.opens_scene:
            under.append(
                Listed(address, piece.access.scene.title, piece.scene_number if piece.shows_number else 0)
            )
    return top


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


def _story_posts(selection: BookSelection) -> QuerySet[Post]:
    """The posts that belong in the book.

    What was undone never happened, and neither did its undoing. A text earned by a roll is story, and so
    are an entry of the case file and the way that a fight ended.
    """
    reading, options = selection.reading, selection.options
    posts = reading.posts().filter(undone=False, entry__undoes=None).exclude(removed=Removal.WHOLE)
    if not options.dice:
        earned = Aside.unfiltered.filter(
            reading.reads_part(), post=OuterRef("pk"), stored_secret__data__code=EARNED
        )
        says_something = ~Q(body="") | Q(Exists(earned)) | with_notice_words() | Q(delivery__isnull=False)
        says_something |= Q(has_passages(reading.reads_part()), removed=Removal.NONE) | with_an_ending()
        posts = posts.filter(says_something | ~Q(notes="") if options.notes else says_something)
    return posts
