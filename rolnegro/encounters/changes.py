"""Whether anything has changed for a reader, so that an open page is only drawn again when it must be."""

from django.db.models import Exists, OuterRef
from django.utils.crypto import salted_hmac

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import LedgerLine
from rolnegro.encounters import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.queries import cast, latest_change, open_prompts


def cursor(reader: Reader, seat: Access | None = None) -> str:
    """Moves when, and only when, something that the reader may see does. Only a GM's needs no scene.

    It is a keyed digest, because the gaps between bare sequences would count hidden actions.
    """
    if reader.is_gm:
        return _digest(reader, reader.campaign.sequence, _deadlines(reader.campaign))
    assert seat is not None
    lines = LedgerLine.objects.filter(reader.may_read(), character__in=reader.character_ids)
    latest_line = lines.order_by("-pk").values_list("sequence", flat=True).first()
    seen = (latest_change(seat), reader.member.last_loss, queries.latest_change(seat), latest_line)
    return _digest(reader, seen, seat.spans, reader.character_ids, _surroundings(seat))


def _deadlines(campaign: Campaign) -> list[object]:
    """A deadline that leaves a prompt to the GM records no action."""
    if not campaign.pace_hours:
        return []
    prompts = Prompt.objects.filter(scene__campaign=campaign, closed_by=None)
    return list(prompts.order_by("pk").values_list("key", "due_at", "stuck"))


def _surroundings(seat: Access) -> list[object]:
    """What a page shows that changes in place, leaving no post, log entry or ledger line."""
    campaign = seat.reader.campaign
    # Asked character by character, so that the cost does not grow with the scene.
    has_spoken = Exists(seat.scene.posts.filter(seat.may_read, character=OuterRef("pk")))
    return [
        (seat.scene.title, seat.scene.closed),
        campaign.stored_abilities,
        campaign.limits,
        (campaign.stored_sombra, campaign.uses_group_fights, campaign.uses_sombra),
        [(one.key, one.name, one.player_id) for one in cast(seat)],
        list(campaign.characters.filter(has_spoken).order_by("pk").values_list("name", "player")),
        [(prompt.key, prompt.due_at, prompt.time_left) for prompt in open_prompts(seat)],
        [(one.player.away_from, one.player.away_until) for one in cast(seat) if one.player],
        (campaign.paused_at, campaign.on_silence),
    ]


def _digest(reader: Reader, *marks: object) -> str:
    return salted_hmac("cursor", repr((reader.member.key, reader.member.role, marks))).hexdigest()[:16]
