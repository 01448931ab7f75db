"""What a reader knows of the case, in two orders."""

from dataclasses import dataclass

from django.db.models import F, QuerySet
from django.utils.text import Truncator

from rolnegro.case import learning
from rolnegro.case import queries as case
from rolnegro.case.models import Delivery, Entry, Kind
from rolnegro.characters.audiences import Reader
from rolnegro.common.richtext.plain import to_marked_text

EXCERPT = 160


@dataclass(frozen=True)
class ToldEvent:
    entry: Entry
    is_placed: bool
    """Whether it has a day to sort by."""
    words: str
    """How the text that the reader knows begins."""


def events(reader: Reader) -> QuerySet[Entry]:
    """In the story's order. Those with no day to sort by come last; within a day, those with no hour come first."""
    found = case.entries(reader).filter(kind=Kind.EVENT).prefetch_related(case.known_parts(reader))
    return found.order_by(F("day").asc(nulls_last=True), F("hour").asc(nulls_first=True), "pk")


def told(event: Entry) -> ToldEvent:
    """One of `events`, as the timeline shows it."""
    first = next((part.body for part in getattr(event, "known_parts", ()) if part.body), "")
    return ToldEvent(event, event.day is not None, Truncator(to_marked_text(first)).chars(EXCERPT))


def discoveries(reader: Reader) -> QuerySet[Delivery]:
    """The latest first, for `learning.as_learned`."""
    return learning.with_posts(reader).select_related("entry__campaign", "entry__character").order_by("-pk")
