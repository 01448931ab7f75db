"""How a reply starts: with the audience of the post that it answers, and perhaps with its words."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet

from rolnegro.characters.audiences import address_of
from rolnegro.characters.models import Reach
from rolnegro.prepared import prepared
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post
from rolnegro.scenes.readership import witnesses


@dataclass(frozen=True)
class Recipients:
    reach: Reach
    keys: list[str]


def recipients_of_reply(seat: Access, post: Post) -> Recipients:
    """Those of its readers who are still here. A player's own characters go without saying."""
    if post.reach == Reach.EVERYONE:
        return Recipients(Reach.EVERYONE, [])
    readers = set(witnesses(seat.scene, address_of(post), post.sequence))
    here = [one for one in queries.recipients(seat) if one in readers]
    keys = [one.key for one in here if seat.reader.is_gm or not seat.reader.controls(one)]
    return Recipients(Reach.NAMED if keys else Reach.GM, keys)


@prepared
def any_since(scene: int, moment: datetime, writer: int) -> QuerySet[Post, int]:
    """A later post by someone else, secret or not. With none, a writer has missed nothing."""
    later = Post.objects.filter(~Q(author=writer), scene=scene, posted_at__gt=moment, imported=False)
    return later.values_list("pk", flat=True)[:1]
