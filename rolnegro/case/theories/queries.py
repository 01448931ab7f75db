"""The notes and theories that a reader may read."""

from django.db.models import Prefetch, Q, QuerySet

from rolnegro.case import queries as case
from rolnegro.case.models import Entry
from rolnegro.case.theories.models import Note, Theory, Writing
from rolnegro.characters.audiences import Clearance, Cleared, Reader, given
from rolnegro.common.prepared import prepared
from rolnegro.common.richtext.cleaning import image_keys
from rolnegro.images.models import Image


def _readable(reader: Cleared) -> Q:
    """The group is the players and the GM, and no spectator."""
    return reader.may_read(witnessed=given(not reader.is_spectator))


def all_notes(reader: Cleared) -> QuerySet[Note]:
    """Their `notes` and their `loose_notes`. Draw them `with_known_entries`."""
    is_kept = Q(author__campaign=reader.campaign_id) if reader.is_gm else Q(author=reader.member_id)
    found = Note.unfiltered.filter(_readable(reader), Q(entry__in=case.bare_entries(reader)) | is_kept)
    return found.select_related("author__campaign", "action").order_by("pk")


def with_known_entries(reader: Reader, found: QuerySet[Note]) -> QuerySet[Note]:
    """Loads each note's `entry`, which is None if the reader does not know it. Such a note must not be saved."""
    return found.prefetch_related(Prefetch("entry", case.entries(reader)))


def notes(reader: Cleared) -> QuerySet[Note]:
    """Those on the entries that the reader knows."""
    return all_notes(reader).filter(entry__in=case.bare_entries(reader))


@prepared
def notes_on(entry: int, *, clearance: Clearance) -> QuerySet[Note]:
    return notes(clearance).filter(entry=entry)


def loose_notes(reader: Reader) -> QuerySet[Note]:
    """The reader's own, on entries that have left their file. A GM has everyone's, on those that were deleted."""
    return all_notes(reader).exclude(entry__in=case.entries(reader))


def theories(reader: Reader) -> QuerySet[Theory]:
    """The newest first."""
    return _newest_first(reader.campaign.unfiltered_theories.filter(_readable(reader)))


def _newest_first(found: QuerySet[Theory]) -> QuerySet[Theory]:
    return found.select_related("author", "action").order_by("-pk")


def known_entries(reader: Reader) -> "Prefetch[str, QuerySet[Entry], str]":
    """Gives each of some theories the linked entries that the reader knows, as `known_entries`."""
    return Prefetch("unfiltered_entries", case.entries(reader).order_by("title", "pk"), "known_entries")


def linked_by(reader: Reader, theory: Theory) -> QuerySet[Entry]:
    return case.entries(reader).filter(unfiltered_theories=theory)


@prepared
def linking(entry: int, *, clearance: Clearance) -> QuerySet[Theory]:
    """The theories that link an entry of the reader's campaign."""
    found = Theory.unfiltered.filter(_readable(clearance), unfiltered_entries=entry)
    return _newest_first(found).select_related("campaign")


def ties(reader: Reader) -> QuerySet[Theory, tuple[str, str]]:
    """The keys of a theory and of an entry that it links, wherever the reader knows both."""
    found = theories(reader).filter(unfiltered_entries__in=case.entries(reader))
    return found.values_list("key", "unfiltered_entries__key")


def may_write(reader: Reader) -> bool:
    return not reader.is_spectator


def may_edit(reader: Reader, writing: Writing) -> bool:
    return may_write(reader) and writing.author_id == reader.member.pk


def may_delete(reader: Reader, writing: Writing) -> bool:
    return reader.is_gm or writing.author_id == reader.member.pk


def show_image(reader: Reader, image: Image) -> bool:
    """Whether a note or a theory that they read has this image, and not just its key among its words."""
    return any(
        image.key in image_keys(body)
        for found in (all_notes(reader), theories(reader))
        for body in found.filter(body__contains=image.key).values_list("body", flat=True)
    )
