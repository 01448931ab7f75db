"""The places where the site copied a member's name, instead of pointing to their seat.

Here, and only here, a post or a log entry is rewritten without a trace: a trace would keep the name.
"""

import html
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.db.models import Expression, Q, QuerySet
from django.db.models.functions import Length

from rolnegro.campaigns.models import Membership
from rolnegro.campaigns.write_path import locked_batch
from rolnegro.case.models import Entry, Part
from rolnegro.common.outages.batches import id_batches, with_rests
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.encounters.notes import NOTE, Proposed
from rolnegro.scenes.models import Passage, Post, Revision, UnpublishedPost
from rolnegro.scenes.posts.batch_weight import POST_LETTERS
from rolnegro.scenes.word_index import index
from rolnegro.scenes.word_index.entries import in_order


def remove_copied_name(seat: Membership) -> None:
    _from_proposals(seat)
    # A quotation under a name that a character shares is taken to be the character's.
    if not seat.campaign.characters.filter(name=seat.name).exists():
        _from_quotations(seat)


def _from_proposals(seat: Membership) -> None:
    def rewrite(entry: CombatLogEntry) -> None:
        if isinstance(note := entry.note, Proposed):
            CombatLogEntry.unfiltered.filter(pk=entry.pk).update(stored_note=NOTE.dump(replace(note, by="")))

    _in_batches(seat, CombatLogEntry.unfiltered.filter(author=seat, modifier__isnull=False), rewrite)


def _from_quotations(seat: Membership) -> None:
    cite = f"<cite>{html.escape(seat.name, quote=False)}</cite>"

    def rewrite(row: Post | Revision | UnpublishedPost) -> None:
        row.body, row.notes = row.body.replace(cite, ""), row.notes.replace(cite, "")
        type(row).unfiltered.filter(pk=row.pk).update(body=row.body, notes=row.notes)
        if isinstance(row, Post):
            index.update(seat.campaign_id, row, is_new=False)

    citing = Q(body__contains=cite) | Q(notes__contains=cite)
    posts = Post.unfiltered.filter(citing, scene__campaign=seat.campaign_id)
    revisions = Revision.unfiltered.filter(citing, post__scene__campaign=seat.campaign_id)
    unpublished = UnpublishedPost.unfiltered.filter(citing, scene__campaign=seat.campaign_id)
    for rows in (posts, revisions, unpublished):
        _in_batches(seat, rows, rewrite, POST_LETTERS)

    def rewrite_passage(row: Passage) -> None:
        body = row.body.replace(cite, "")
        Passage.unfiltered.filter(pk=row.pk).update(body=body, in_order=in_order(body))

    passages = Passage.unfiltered.filter(body__contains=cite, post__scene__campaign=seat.campaign_id)
    _in_batches(seat, passages, rewrite_passage, Length("body"))
    _from_the_case(seat, cite)


def _from_the_case(seat: Membership, cite: str) -> None:
    """A GM may have pasted a quotation into an entry."""

    def rewrite(row: Part | Entry) -> None:
        field = "body" if isinstance(row, Part) else "gm_notes"
        setattr(row, field, getattr(row, field).replace(cite, ""))
        row.fold()
        row.save()

    entries = Entry.unfiltered.filter(campaign=seat.campaign_id)
    _in_batches(seat, Part.unfiltered.filter(entry__in=entries, body__contains=cite), rewrite, Length("body"))
    _in_batches(seat, entries.filter(gm_notes__contains=cite), rewrite, Length("gm_notes"))


def _in_batches(
    seat: Membership, rows: QuerySet[Any], rewrite: Callable[[Any], None], letters: Expression | None = None
) -> None:
    """Rewrite each row. They are found without the lock, and read again under it, so that no edit is lost."""
    for ids in with_rests(id_batches(rows, letters, scale=0.1)):
        with locked_batch(seat.campaign_id):
            for row in rows.model.unfiltered.filter(pk__in=ids):
                rewrite(row)
