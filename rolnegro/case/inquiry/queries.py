"""Leads, and what the group has still to find. All of it is for the GM alone."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet

from rolnegro.campaigns.models import Campaign
from rolnegro.case.inquiry.models import Lead
from rolnegro.case.inquiry.ways import Means, ways_for
from rolnegro.case.models import Entry, Knowledge
from rolnegro.case.slots import EntryPage
from rolnegro.characters.audiences import Reader
from rolnegro.common.prepared import prepared
from rolnegro.scenes.models import Scene


@dataclass(frozen=True)
class Trail:
    """An entry, with its lead and that lead's means, if it has one."""

    entry: Entry
    lead: Lead | None
    means: list[Means]


_UNLEARNED = ~Exists(Knowledge.unfiltered.filter(part__entry=OuterRef("pk"), part__position=0))


def unfound(campaign: Campaign, scene: Scene | None = None) -> QuerySet[Entry]:
    """The core entries and those with a lead, whose first part no character has. Core ones come first."""
    sought = campaign.unfiltered_entries.filter(
        Q(is_core=True) | Q(unfiltered_lead__isnull=False), _UNLEARNED
    )
    if scene:
        sought = sought.filter(unfiltered_lead__scene=scene)
    return sought.select_related("character").order_by("-is_core", "pk")


def core_left_in(campaign: Campaign) -> int:
    return len(_core_left(campaign.pk)) if campaign.has_case else 0


@prepared
def _core_left(campaign_id: int) -> QuerySet[Entry, int]:
    return Entry.unfiltered.filter(_UNLEARNED, campaign=campaign_id, is_core=True).values_list(
        "pk", flat=True
    )


def trails(gm: Reader, entries: Iterable[Entry]) -> list[Trail]:
    entries, ways = list(entries), ways_for(gm)
    found = Lead.unfiltered.filter(entry__in=entries).select_related("scene", "benefit")
    leads = {one.entry_id: one for one in found}

    def trail(entry: Entry) -> Trail:
        lead = leads.get(entry.pk)
        return Trail(entry, lead, [one for way in ways for one in way.means(lead)] if lead else [])

    return [trail(one) for one in entries]


def on_the_entry(page: EntryPage) -> Trail | None:
    if not page.reader.is_gm:
        return None
    [trail] = trails(page.reader, [page.entry])
    return trail if trail.lead else None


def lead_of(entry: Entry | None) -> Lead:
    """The entry's lead, or else a blank one that is not saved."""
    saved = _lead(entry.pk) if entry else []
    return saved[0] if saved else Lead(entry=entry)


@prepared
def _lead(entry_id: int) -> QuerySet[Lead]:
    return Lead.unfiltered.filter(entry=entry_id).select_related("scene", "benefit")
