"""Whether anything has changed for a reader, so that an open page is only drawn again when it must be."""

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.crypto import salted_hmac

from rolnegro.characters.audiences import Clearance, Reader
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.common.prepared import prepared
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.scenes.access import Access, Vantage
from rolnegro.scenes.models import Post
from rolnegro.scenes.queries import cast, latest_change, open_prompts


def cursor(reader: Reader, seat: Access | None = None) -> str:
    """Moves when, and only when, something that the reader may see does. Only a GM's needs no scene.

    It is a keyed digest, because the gaps between bare sequences would count hidden actions.
    """
    if reader.is_gm:
        # Not the sequence: a deadline that leaves a prompt to the GM records no action.
        return _digest(reader, reader.campaign.edition)
    assert seat is not None
    entry, line = _latest_entry(vantage=seat.vantage), _latest_line(clearance=reader.clearance)
    seen = (latest_change(seat), reader.member.last_loss, entry, line)
    return _digest(reader, seen, seat.spans, reader.character_ids, _surroundings(seat))


def _surroundings(seat: Access) -> list[object]:
    """What a page shows that changes in place, leaving no post, log entry or ledger line."""
    campaign = seat.reader.campaign
    return [
        (seat.scene.title, seat.scene.closed),
        (campaign.rule_systems, campaign.stored_settings),
        [(one.key, one.name, one.player_id) for one in cast(seat)],
        _speakers(vantage=seat.vantage),
        [(prompt.key, prompt.due_at, prompt.time_left, prompt.is_offstage) for prompt in open_prompts(seat)],
        [(one.player.away_from, one.player.away_until) for one in cast(seat) if one.player],
        (campaign.paused_at, campaign.on_silence),
    ]


def _digest(reader: Reader, *marks: object) -> str:
    return salted_hmac("cursor", repr((reader.member.key, reader.member.role, marks))).hexdigest()[:16]


@prepared
def _latest_entry(*, vantage: Vantage) -> QuerySet[CombatLogEntry, int]:
    entries = vantage.readable(CombatLogEntry)
    return entries.order_by("-pk").values_list("sequence", flat=True)[:1]


@prepared
def _latest_line(*, clearance: Clearance) -> QuerySet[LedgerLine, int]:
    lines = LedgerLine.unfiltered.filter(clearance.may_read(), character__in=clearance.character_ids)
    return lines.order_by("-pk").values_list("sequence", flat=True)[:1]


@prepared
def _speakers(*, vantage: Vantage) -> QuerySet[Character, tuple[str, int | None]]:
    """Asked character by character, so that the cost does not grow with the scene."""
    has_spoken = Exists(vantage.readable(Post).filter(character=OuterRef("pk")))
    speakers = Character.objects.filter(has_spoken, campaign=vantage.clearance.campaign_id)
    return speakers.order_by("pk").values_list("name", "player")
