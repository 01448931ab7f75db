"""What is new to a reader. Marks are personal, and no part of the game: they take no lock and record no action."""

from contextlib import suppress

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from rolnegro.case import queries
from rolnegro.case.models import Delivery, Entry, Opened
from rolnegro.characters.audiences import Clearance, Cleared, Reader
from rolnegro.common.outages.lock_timeouts import in_passing
from rolnegro.common.prepared import prepared


def unopened(reader: Reader) -> QuerySet[Delivery]:
    """What the reader has been given and has not opened since. Nothing is new to a GM, in their eyes or another's."""
    if reader.is_gm or reader.is_viewing_as:
        return Delivery.unfiltered.none()
    return _not_opened(reader)


def _not_opened(reader: Cleared) -> QuerySet[Delivery]:
    opened = Opened.objects.filter(member=reader.member_id).values("delivery")
    return queries.deliveries(reader).exclude(pk__in=opened)


@prepared
def _new_ids(entry: int | None, *, clearance: Clearance) -> QuerySet[Delivery, int]:
    new = _not_opened(clearance) if entry is None else _not_opened(clearance).filter(entry=entry)
    return new.values_list("pk", flat=True)


def mark_opened(reader: Reader, entry: Entry | None = None) -> set[int]:
    """Clears the marks of one entry, or of all. Gives the ids of the deliveries that were new."""
    if reader.is_gm or reader.is_viewing_as:
        return set()
    if ids := set(_new_ids(entry.pk if entry else None, clearance=reader.clearance)):
        marks = [Opened(member=reader.member, delivery_id=one) for one in ids]
        # The GM may be taking one back at this moment.
        with in_passing(), suppress(IntegrityError), transaction.atomic():
            Opened.objects.bulk_create(marks, ignore_conflicts=True)
    return ids
