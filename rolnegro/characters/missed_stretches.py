"""The stretch of a character's story that their player missed: an absence, or the time before a takeover."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.models import Membership
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.models import Character


@dataclass(frozen=True)
class MissedStretch:
    """A stretch of time that a player missed. With no `since` it runs from the beginning."""

    since: datetime | None
    until: datetime

    def is_unread(self, character: Character) -> bool:
        return character.caught_up_at < self.until


def latest(character: Character, player: Membership | None, now: datetime) -> MissedStretch | None:
    """The last stretch that was missed. An absence ends with no write, so it is read from the player's dates."""
    kept = MissedStretch(character.missed_since, character.missed_until) if character.missed_until else None
    away = absence(player) if player else None
    return _joined(character, kept, away) if away and away.until <= now else kept


def absence(member: Membership) -> MissedStretch | None:
    if not (member.away_from and member.away_until):
        return None
    return MissedStretch(
        _midnight(member, member.away_from), _midnight(member, member.away_until + timedelta(days=1))
    )


def keep_absence(member: Membership, now: datetime) -> None:
    """Before its dates are replaced, note on each character as much of an absence as has gone by."""
    away = absence(member)
    if not (away and away.since and away.since <= now):
        return
    for character in member.characters.all():
        kept = latest(character, None, now)
        gap = _joined(character, kept, MissedStretch(away.since, min(away.until, now)))
        character.missed_since, character.missed_until = gap.since, gap.until
        character.save(update_fields=["missed_since", "missed_until"])


def note_handover(act: Act, character: Character) -> None:
    """Note what the next player has missed. Call it while the character still has its former player.

    A spell with the GM does not move the start.
    """
    if former := character.player:
        acted = former.actions.filter(automatic=Automatic.NO, sequence__lt=act.sequence)
        character.missed_since = acted.order_by("-at").values_list("at", flat=True).first()
    character.missed_until = act.action.at
    character.save(update_fields=["missed_since", "missed_until"])


def left_with_the_gm(seat: Membership) -> Character | None:
    """A living character who passed from this seat to the GM: their stretch starts at an action of its own."""
    kept = seat.campaign.characters.filter(player=None, listed=True, is_dead=False)
    return kept.filter(missed_since__in=seat.actions.values("at")).order_by("pk").last()


def _joined(character: Character, kept: MissedStretch | None, away: MissedStretch) -> MissedStretch:
    """The later stretch, extended back over an earlier one that was never read."""
    if kept and kept.until >= away.until:
        return kept
    if kept and kept.is_unread(character):
        return MissedStretch(kept.since and away.since and min(kept.since, away.since), away.until)
    return away


def _midnight(member: Membership, day: date) -> datetime:
    return datetime.combine(day, time(), ZoneInfo(member.campaign.time_zone))
