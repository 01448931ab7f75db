"""Who gains and who loses a post when its audience or its scene changes."""

from copy import copy
from dataclasses import dataclass

from rolnegro.campaigns.models import Membership
from rolnegro.characters.audiences import Address, Reader
from rolnegro.scenes import access
from rolnegro.scenes.models import Post, Scene
from rolnegro.scenes.readership import members_reading


@dataclass(frozen=True)
class Shift:
    gain: list[Membership]
    lose: list[Membership]


def readers(post: Post) -> list[Membership]:
    """Those of its audience who can open its scene. Its author always can."""
    audience = Membership.objects.filter(pk__in=members_reading(post))
    return [
        member
        for member in audience.select_related("campaign").order_by("pk")
        if member.pk == post.author_id or access.scenes(Reader(member)).filter(pk=post.scene_id).exists()
    ]


def altered(post: Post, scene: Scene, address: Address, sequence: int) -> Post:
    """The post as it would be. Nothing is saved."""
    other = copy(post)
    other.scene, other.sequence = scene, sequence
    other.reach, other.audience = address.reach, address.audience
    return other


def between(before: Post, after: Post) -> Shift:
    had, have = readers(before), readers(after)
    return Shift([one for one in have if one not in had], [one for one in had if one not in have])
