"""The part of a story that is a secret from nobody at the table."""

from rolnegro.campaigns.models import Campaign, Membership, Role
from rolnegro.characters.audiences import Reader
from rolnegro.scenes.access import Access, Span, to_all_scenes


def onlooker(campaign: Campaign) -> Reader:
    """A reader who plays nobody and wrote nothing: their seat is a stand-in that no row points at."""
    return Reader(Membership(pk=0, campaign=campaign, role=Role.SPECTATOR))


def known_to_all(campaign: Campaign) -> list[Access]:
    """Open scenes whole, and of the others the stretches that every player with a character witnessed."""
    seats = Membership.objects.filter(campaign=campaign, active=True, role=Role.PLAYER)
    players = [reader for reader in map(Reader, seats.select_related("campaign")) if reader.characters]
    witnessed = [{seat.scene.pk: seat.spans for seat in to_all_scenes(player)} for player in players]
    reader, found = onlooker(campaign), []
    for scene in campaign.scenes.filter(staged_by="").order_by("pk"):
        spans: tuple[Span, ...] = (Span(),)
        if not (scene.open_to_members or scene.open_to_spectators):
            for theirs in witnessed or [{}]:
                spans = _shared(spans, theirs.get(scene.pk, ()))
        if spans:
            found.append(Access(reader, scene, spans))
    return found


def _shared(these: tuple[Span, ...], those: tuple[Span, ...]) -> tuple[Span, ...]:
    overlaps = {
        Span(
            max(one.start, other.start), min((e for e in (one.end, other.end) if e is not None), default=None)
        )
        for one in these
        for other in those
    }
    return tuple(span for span in overlaps if span.end is None or span.start <= span.end)
