"""The recaps that a member should read before anything else."""

from collections.abc import Collection, Iterable

from rolnegro.campaigns.models import Membership
from rolnegro.chapters import queries
from rolnegro.chapters.models import RecapMark
from rolnegro.chapters.queries import KnownChapter
from rolnegro.characters.audiences import Reader
from rolnegro.common.outages.lock_timeouts import in_passing
from rolnegro.pace.catching_up import CatchUp


def unread(known: Iterable[KnownChapter], member: Membership | None) -> list[KnownChapter]:
    """Those of these chapters whose recap the member has yet to read, oldest first. A GM has none."""
    told = [one for one in known if one.recap]
    if not told or member is None or member.is_gm:
        return []
    read = set(RecapMark.objects.filter(member=member.pk).values_list("chapter", flat=True))
    return [one for one in told if one.chapter.pk not in read]


def missed(stretch: CatchUp) -> list[KnownChapter]:
    """The recaps of chapters that closed during a stretch, and any that the character's player has not read."""
    known = queries.known_through(
        stretch.eyes.campaign, (access.scene for access in stretch.accesses), stretch.eyes.member.role
    )
    pending, since = unread(known, stretch.character.player), stretch.since
    return [
        one
        for one in known
        if one.recap
        and (one in pending or since is None or (one.chapter.closed_by and one.chapter.closed_by.at >= since))
    ]


def mark_read(reader: Reader, keys: Collection[str]) -> None:
    read = [one.chapter for one in unread(queries.known(reader), reader.member) if one.chapter.key in keys]
    with in_passing():
        marks = (RecapMark(member=reader.member, chapter=one) for one in read)
        RecapMark.objects.bulk_create(marks, ignore_conflicts=True)
