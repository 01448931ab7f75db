"""What a reader knows of the case. Every page, count and suggestion starts from these.

A GM knows all of it, and a player what their characters have learned. A spectator knows what was delivered to the
whole of a scene that is open to spectators.
"""

from django.db.models import Prefetch, Q, QuerySet

from rolnegro.case.models import Delivery, Entry, Knowledge, Link, Part
from rolnegro.characters.audiences import Clearance, Cleared, Reader
from rolnegro.characters.models import Reach
from rolnegro.common.prepared import first_or_404, prepared
from rolnegro.scenes.models import Scene


def knowledge(reader: Cleared) -> QuerySet[Knowledge]:
    """Who learned what: a player's own characters, or for a GM everyone."""
    if reader.is_gm:
        return Knowledge.unfiltered.filter(character__campaign=reader.campaign_id)
    return Knowledge.unfiltered.filter(character__in=reader.character_ids)


def deliveries(reader: Cleared) -> QuerySet[Delivery]:
    """The deliveries by which the reader knows something. They can read the post of each."""
    if reader.is_gm:
        return Delivery.unfiltered.filter(entry__campaign=reader.campaign_id)
    if reader.is_spectator:
        watched = Scene.objects.filter(campaign=reader.campaign_id, open_to_spectators=True)
        return Delivery.unfiltered.filter(post__scene__in=watched, post__reach=Reach.EVERYONE)
    return Delivery.unfiltered.filter(pk__in=knowledge(reader).values("delivery"))


def entries(reader: Reader) -> QuerySet[Entry]:
    """The entries of which the reader knows some part. Only a GM may be shown their `gm_notes` or `is_core`."""
    return reader.campaign.unfiltered_entries.filter(_knows(reader)).select_related("character")


def bare_entries(reader: Cleared) -> QuerySet[Entry]:
    """Their `entries` with no campaign or character at hand, for a subquery or a prepared query."""
    return Entry.unfiltered.filter(_knows(reader), campaign=reader.campaign_id)


def _knows(reader: Cleared) -> Q:
    return Q() if reader.is_gm else Q(pk__in=deliveries(reader).values("entry"))


def parts(reader: Cleared) -> QuerySet[Part]:
    if reader.is_gm:
        return Part.unfiltered.filter(entry__campaign=reader.campaign_id)
    carried = Delivery.parts.through.objects.filter(delivery__in=deliveries(reader))
    return Part.unfiltered.filter(pk__in=carried.values("part"))


def known_parts(reader: Reader) -> "Prefetch[str, QuerySet[Part], str]":
    """Gives each of some entries the parts that the reader knows, in order, as `known_parts`."""
    return Prefetch("unfiltered_parts", parts(reader), "known_parts")


def links(reader: Cleared) -> QuerySet[Link]:
    if reader.is_gm:
        return Link.unfiltered.filter(source__campaign=reader.campaign_id)
    known = deliveries(reader).values("entry")
    return Link.unfiltered.filter(source__in=known, target__in=known, gm_only=False)


def links_of(reader: Reader, entry: Entry) -> list[tuple[Link, Entry]]:
    """The entry's links that the reader knows, each with the entry at its other end."""
    found = _links_of(entry.pk, clearance=reader.clearance)
    ends = [(link, link.target if link.source_id == entry.pk else link.source) for link in found]
    for _link, other in ends:
        other.campaign = reader.campaign
    return ends


@prepared
def _links_of(entry: int, *, clearance: Clearance) -> QuerySet[Link]:
    found = links(clearance).filter(Q(source=entry) | Q(target=entry))
    return found.select_related("source__character", "target__character").order_by("pk")


def find_entry(reader: Reader, key: str) -> Entry:
    """An entry that the reader knows, or a 404, which is the same for an unknown one as for a missing one."""
    entry = first_or_404(_entry(key, clearance=reader.clearance) if key.isalnum() else [])
    entry.campaign = reader.campaign
    return entry


@prepared
def _entry(key: str, *, clearance: Clearance) -> QuerySet[Entry]:
    return bare_entries(clearance).filter(key=key).select_related("character")


def knows_anything(reader: Reader) -> bool:
    """It takes no query in a campaign that has never had an entry."""
    return reader.campaign.has_case and bool(_any_entry(clearance=reader.clearance))


@prepared
def _any_entry(*, clearance: Clearance) -> QuerySet[Entry, int]:
    return bare_entries(clearance).values_list("pk", flat=True)[:1]
