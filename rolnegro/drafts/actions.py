"""Keeping and clearing drafts. Of two copies the newer wins, in whatever order they arrive.

Clearing is one more copy. That loses nothing, because a draft has one writer: another tab or device carries it on
under a new key, and clears only the version that it saw.
"""

from dataclasses import asdict, dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Membership
from rolnegro.common.prepared import prepared
from rolnegro.common.refusals import Refused
from rolnegro.drafts.models import SavedDraft
from rolnegro.drafts.queries import unsent_stamps

MOST_DRAFTS = 50
MOST_CLEARED = 500
LONGEST_DRAFT = 400_000


@dataclass(frozen=True)
class DraftCopy:
    key: str
    at: int
    form: str = ""
    page: str = ""
    title: str = ""
    values: dict[str, list[str]] | None = None


def keep(member: Membership, copy: DraftCopy) -> list[tuple[str, int]]:
    """Store a copy of a draft, and give the key and moment of each other draft of the same form.

    At the limit a new draft is refused: no older one makes room for it.
    """
    others = [(form, key, at) for form, key, at in unsent_stamps(member.pk) if key != copy.key]
    if len(others) >= MOST_DRAFTS:
        message = _("The limit is %(limit)d drafts. Discard some of them.")
        raise Refused(message % {"limit": MOST_DRAFTS})
    _store(member, copy, older_than=copy.at)
    return [(key, at) for form, key, at in others if form == copy.form]


def clear(member: Membership, key: str, at: int) -> None:
    """Empty the draft as it stood `at` that moment. Words added since then stay."""
    _store(member, DraftCopy(key, at), older_than=at + 1)
    if oldest := _cleared_beyond(member.pk, most=MOST_CLEARED):
        SavedDraft.objects.filter(pk__in=oldest, values__isnull=True).delete()


@prepared
def _cleared_beyond(member_id: int, *, most: int) -> QuerySet[SavedDraft, int]:
    cleared = SavedDraft.objects.filter(member=member_id, values__isnull=True)
    return cleared.order_by("-at").values_list("pk", flat=True)[most:]


def _store(member: Membership, copy: DraftCopy, older_than: int) -> None:
    older, fields = SavedDraft.objects.filter(member=member, key=copy.key, at__lt=older_than), asdict(copy)
    if not older.update(**fields):
        SavedDraft.objects.bulk_create([SavedDraft(member=member, **fields)], ignore_conflicts=True)
        older.update(**fields)  # An older copy may have been inserted in between.
