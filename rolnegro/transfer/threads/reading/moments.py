"""From the times that a thread shows to moments."""

from collections.abc import Iterable
from datetime import datetime
from zoneinfo import ZoneInfo

from rolnegro.transfer.threads.reading.values import OldPost


def moments_of(posts: Iterable[OldPost], zone: ZoneInfo) -> list[datetime]:
    """Each post's moment.

    When the clocks go back an hour comes twice, and the second is meant where the first would turn time back.
    """
    found: list[datetime] = []
    for post in posts:
        first, second = (post.written.replace(tzinfo=zone, fold=fold) for fold in (0, 1))
        # Times of one zone compare by their digits alone.
        is_second = found and first.timestamp() < found[-1].timestamp() <= second.timestamp()
        found.append(second if is_second else first)
    return found
