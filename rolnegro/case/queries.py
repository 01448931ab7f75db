"""What a reader knows of the case. Every page, count and suggestion starts from these.

A GM knows all of it, and a player what their characters have learned. A spectator knows what was delivered to the
whole of a scene that is open to spectators.
"""

from django.db.models import Prefetch, Q, QuerySet
from django.shortcuts import get_object_or_404

from rolnegro.case.models import Delivery, Entry, Knowledge, Link, Part
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Reach


def knowledge(reader: Reader) -> QuerySet[Knowledge]:
    """Who learned what: a player's own characters, or for a GM everyone."""
    if reader.is_gm:
        return Knowledge.unfiltered.filter(character__campaign=reader.campaign)
    return Knowledge.unfiltered.filter(character__in=reader.character_ids)


def deliveries(reader: Reader) -> QuerySet[Delivery]:
    """The deliveries by which the reader knows something. They can read the post of each."""
    if reader.is_gm:
        return Delivery.unfiltered.filter(entry__campaign=reader.campaign)
    if reader.is_spectator:
        watched = reader.campaign.scenes.filter(open_to_spectators=True)
        return Delivery.unfiltered.filter(post__scene__in=watched, post__reach=Reach.EVERYONE)
    return Delivery.unfiltered.filter(pk__in=knowledge(reader).values("delivery"))


def entries(reader: Reader) -> QuerySet[Entry]:
    """The entries of which the reader knows some part. Only a GM may be shown their `gm_notes` or `is_core`."""
    found = reader.campaign.unfiltered_entries.select_related("character")
    return found if reader.is_gm else found.filter(pk__in=deliveries(reader).values("entry"))


def parts(reader: Reader) -> QuerySet[Part]:
    if reader.is_gm:
        return Part.unfiltered.filter(entry__campaign=reader.campaign)
    carried = Delivery.parts.through.objects.filter(delivery__in=deliveries(reader))
    return Part.unfiltered.filter(pk__in=carried.values("part"))


def known_parts(reader: Reader) -> "Prefetch[str, QuerySet[Part], str]":
    """Gives each of some entries the parts that the reader knows, in order, as `known_parts`."""
    return Prefetch("unfiltered_parts", parts(reader), "known_parts")


def links(reader: Reader) -> QuerySet[Link]:
    if reader.is_gm:
        return Link.unfiltered.filter(source__campaign=reader.campaign)
    known = deliveries(reader).values("entry")
    return Link.unfiltered.filter(source__in=known, target__in=known, gm_only=False)


def links_of(reader: Reader, entry: Entry) -> list[tuple[Link, Entry]]:
    """The entry's links that the reader knows, each with the entry at its other end."""
    found = links(reader).filter(Q(source=entry) | Q(target=entry))
    ends = [
        (link, link.target if link.source_id == entry.pk else link.source)
        for link in found.select_related("source__character", "target__character").order_by("pk")
    ]
    for _link, other in ends:
        other.campaign = reader.campaign
    return ends


def find_entry(reader: Reader, key: str) -> Entry:
    """An entry that the reader knows, or a 404, which is the same for an unknown one as for a missing one."""
    return get_object_or_404(entries(reader), key=key)


def knows_anything(reader: Reader) -> bool:
    """It takes no query in a campaign that has never had an entry."""
    return reader.campaign.has_case and entries(reader).exists()
