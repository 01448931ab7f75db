"""Telling only some of a post's readers."""

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import GM_ALONE, Address, addressing
from rolnegro.characters.models import Character, Reach
from rolnegro.scenes.models import Aside, Post, Voice
from rolnegro.scenes.notices import SECRET, Secret


def set_aside(act: Act, post: Post, secret: Secret, address: Address) -> None:
    Aside.unfiltered.create(post=post, stored_secret=SECRET.dump(secret), **addressing(act, address))


def in_confidence(speaker: Character | Voice) -> Address:
    """For the GM and a player's character. Whoever is handed one of the GM's later learns no old secret."""
    if isinstance(speaker, Character) and speaker.player_id:
        return Address(Reach.NAMED, speaker.own_audience)
    return GM_ALONE
