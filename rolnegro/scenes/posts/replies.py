"""How a reply starts: with the audience of the post that it answers, and perhaps with its words."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet

from rolnegro.campaigns.models import Membership
from rolnegro.characters.audiences import address_of
from rolnegro.characters.models import Reach
from rolnegro.common.prepared import prepared
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Passage, Post
from rolnegro.scenes.readership import witnesses


@dataclass(frozen=True)
class Recipients:
    reach: Reach
    keys: list[str]


def recipients_of_reply(access: Access, post: Post | Passage) -> Recipients:
    """Whom a reply is for: the post's writer, and its readers who are still here, less a player's own characters."""
    if post.reach == Reach.EVERYONE:
        return Recipients(Reach.EVERYONE, [])
    readers = set(witnesses(access.scene, address_of(post), post.sequence))
    here = [one for one in queries.recipients(access) if one in readers]
    if not post.author.is_gm and all(one.player_id != post.author_id for one in here):
        here += [one for one in queries.recipients(access) if one.player_id == post.author_id][:1]
    keys = [one.key for one in here if access.reader.is_gm or not access.reader.controls(one)]
    if isinstance(post, Post) and (guest := guest_among(access, [post])):
        keys.append(guest.key)
    return Recipients(Reach.NAMED if keys else Reach.GM, keys)


def guest_among(access: Access, answered: Iterable[Post]) -> Membership | None:
    """Out of character, whoever wrote or was sent one of these posts, and has no character to be named by."""
    if not access.scene.out_of_character:
        return None
    played = {one.player_id for one in queries.recipients(access)}
    members = [one for post in answered for one in (post.author, post.guest) if one and one.pk not in played]
    return next(
        (one for one in members if one.active and not one.is_gm and one != access.reader.member), None
    )


@prepared
def any_since(scene: int, moment: datetime, writer: int) -> QuerySet[Post, int]:
    """A later post by someone else, secret or not. With none, a writer has missed nothing."""
    later = Post.unfiltered.filter(~Q(author=writer), scene=scene, posted_at__gt=moment, imported=False)
    return later.values_list("pk", flat=True)[:1]
