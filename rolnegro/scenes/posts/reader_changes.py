"""Who gains and who loses a post when its audience or its scene changes."""

from copy import copy
from dataclasses import dataclass

from rolnegro.campaigns.models import Membership
from rolnegro.characters.audiences import Address
from rolnegro.scenes.models import Passage, Post, Scene
from rolnegro.scenes.readership import members_reading, members_reading_passage


@dataclass(frozen=True)
class ReaderChange:
    gain: list[Membership]
    lose: list[Membership]


def readers(post: Post) -> list[Membership]:
    return list(Membership.objects.filter(pk__in=members_reading(post)).order_by("pk"))


def altered(post: Post, scene: Scene, address: Address, sequence: int) -> Post:
    """The post as it would be. Nothing is saved."""
    other = copy(post)
    other.scene, other.sequence, other.moved = scene, sequence, post.moved or scene.pk != post.scene_id
    other.reach, other.audience = address.reach, address.audience
    return other


def between(before: Post, after: Post) -> ReaderChange:
    had, have = readers(before), readers(after)
    return ReaderChange([one for one in have if one not in had], [one for one in had if one not in have])


def on_revealing(passage: Passage) -> ReaderChange:
    had = members_reading_passage(passage)
    return ReaderChange([one for one in readers(passage.post) if one.pk not in had], [])
