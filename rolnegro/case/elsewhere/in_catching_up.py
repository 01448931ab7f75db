"""What a character learned of the case while their player was away."""

from dataclasses import dataclass

from django.db.models import Min

from rolnegro.case import queries
from rolnegro.case.models import Entry
from rolnegro.pace.catching_up import CatchUp

MOST_SHOWN = 50


@dataclass(frozen=True)
class Learned:
    entries: list[tuple[Entry, bool]]
    """In the order of learning, each with whether the character knew some of it before."""
    earlier: int
    """How many more there are in this stretch."""


def learned(missed: CatchUp) -> Learned | None:
    """The entries with a part that is new to them. Hearing again what they knew is no news."""
    if not missed.eyes.campaign.has_case:
        return None
    by_part = queries.knowledge(missed.eyes).values("part", "part__entry")
    firsts = (
        by_part.annotate(at=Min("delivery__post__posted_at")).order_by("at").values_list("part__entry", "at")
    )
    known = {entry for entry, at in firsts if missed.since and at < missed.since}
    new = list(dict.fromkeys(entry for entry, at in firsts if not missed.since or at >= missed.since))
    if not new:
        return None
    latest = new[-MOST_SHOWN:]
    by_id = queries.entries(missed.eyes).in_bulk(latest)
    return Learned([(by_id[pk], pk in known) for pk in latest if pk in by_id], len(new) - len(latest))
