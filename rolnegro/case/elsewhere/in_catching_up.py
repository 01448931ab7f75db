"""What a character learned of the case while their player was away."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Min, QuerySet

from rolnegro.case import queries
from rolnegro.case.models import Entry, Knowledge
from rolnegro.characters.audiences import Clearance
from rolnegro.common.prepared import prepared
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
    firsts = _first_learned(clearance=missed.eyes.clearance)
    known = {entry for entry, at in firsts if missed.since and at < missed.since}
    new = list(dict.fromkeys(entry for entry, at in firsts if not missed.since or at >= missed.since))
    if not new:
        return None
    latest = new[-MOST_SHOWN:]
    by_id = queries.entries(missed.eyes).in_bulk(latest)
    return Learned([(by_id[pk], pk in known) for pk in latest if pk in by_id], len(new) - len(latest))


@prepared
def _first_learned(*, clearance: Clearance) -> QuerySet[Knowledge, tuple[int, datetime]]:
    """For each known part, the id of its entry and when it was first learned."""
    by_part = queries.knowledge(clearance).values("part", "part__entry")
    return (
        by_part.annotate(at=Min("delivery__post__posted_at")).order_by("at").values_list("part__entry", "at")
    )
