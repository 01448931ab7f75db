"""Keeping and clearing drafts. Of two copies the newer wins, in whatever order they arrive.

Clearing is one more copy. That loses nothing, because a draft has one writer: another tab or device carries it on
under a new key, and clears only the version that it saw.
"""

from dataclasses import asdict, dataclass

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Membership
from rolnegro.common.prepared import prepared
from rolnegro.common.refusals import Refused
from rolnegro.drafts.models import SavedDraft
from rolnegro.drafts.queries import unsent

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


@transaction.atomic
def keep(member: Membership, copy: DraftCopy) -> None:
    """Store a copy of a draft. At the limit a new draft is refused: no older one makes room for it."""
    if unsent(member).exclude(key=copy.key).count() >= MOST_DRAFTS:
        message = _("The limit is %(limit)d drafts. Discard some of them.")
        raise Refused(message % {"limit": MOST_DRAFTS})
    _store(member, copy, older_than=copy.at)


@transaction.atomic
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
    row, is_new = SavedDraft.objects.get_or_create(member=member, key=copy.key, defaults=asdict(copy))
    if not is_new:
        SavedDraft.objects.filter(pk=row.pk, at__lt=older_than).update(**asdict(copy))
