"""Asides: secrets that the rules tell only some of a post's readers."""

from collections.abc import Sequence
from typing import TypeVar

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import GM_ALONE, Address, addressing
from rolnegro.characters.models import Character, Reach
from rolnegro.scenes.models import Aside, Post, Voice
from rolnegro.scenes.posts.notices import SECRET, Told

T = TypeVar("T")


def set_aside(act: Act, post: Post, secret: Told, address: Address) -> None:
    Aside.unfiltered.create(post=post, stored_secret=SECRET.dump(secret), **addressing(act, address))


def readable_asides(post: Post) -> Sequence[Aside]:
    """The asides that were loaded with the post for its reader. A post that was loaded for nobody has none."""
    return getattr(post, "readable_asides", ())


def secrets_in(post: Post, shape: type[T]) -> list[T]:
    """The secrets of one class that the post's reader is told, oldest first."""
    return [aside.secret for aside in readable_asides(post) if isinstance(aside.secret, shape)]


def in_confidence(speaker: Character | Voice) -> Address:
    """Addresses the GM, and the speaker if a player's: whoever takes over a GM's character learns no old secret."""
    if isinstance(speaker, Character) and speaker.player_id:
        return Address(Reach.NAMED, speaker.own_audience)
    return GM_ALONE
