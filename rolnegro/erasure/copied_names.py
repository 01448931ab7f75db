"""The places where the site copied a member's name, instead of pointing to their seat.

Here, and only here, a post or a log entry is rewritten without a trace: a trace would keep the name.
"""

import html
from dataclasses import replace

from django.db.models import Q

from rolnegro.campaigns.models import Membership
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.encounters.notes import NOTE, Proposed
from rolnegro.scenes.models import Post, Revision
from rolnegro.scenes.search import index


def remove_copied_name(seat: Membership) -> None:
    _from_proposals(seat)
    # A quotation under a name that a character shares is taken to be the character's.
    if not seat.campaign.characters.filter(name=seat.name).exists():
        _from_quotations(seat)


def _from_proposals(seat: Membership) -> None:
    for entry in CombatLogEntry.objects.filter(author=seat, modifier__isnull=False).only("stored_note"):
        if isinstance(note := entry.note, Proposed):
            CombatLogEntry.objects.filter(pk=entry.pk).update(stored_note=NOTE.dump(replace(note, by="")))


def _from_quotations(seat: Membership) -> None:
    cite = f"<cite>{html.escape(seat.name, quote=False)}</cite>"
    citing = Q(body__contains=cite) | Q(notes__contains=cite)
    posts = Post.objects.filter(citing, scene__campaign=seat.campaign_id)
    revisions = Revision.objects.filter(citing, post__scene__campaign=seat.campaign_id)
    rows: list[Post | Revision] = [*posts, *revisions]
    for row in rows:
        row.body, row.notes = row.body.replace(cite, ""), row.notes.replace(cite, "")
        type(row).objects.filter(pk=row.pk).update(body=row.body, notes=row.notes)
        if isinstance(row, Post):
            index.update(seat.campaign_id, row, is_new=False)
