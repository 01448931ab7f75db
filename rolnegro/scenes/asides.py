"""Telling only some of a post's readers."""

from collections.abc import Collection, Sequence

from combat.hands.playing import Played
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import EVERYONE, GM_ALONE, Address, addressing
from rolnegro.characters.models import Character, Reach
from rolnegro.scenes.models import Aside, Post, Voice
from rolnegro.scenes.notices import SECRET, CardsPlayed, Secret


def set_aside(act: Act, post: Post, secret: Secret, address: Address) -> None:
    Aside.unfiltered.create(post=post, stored_secret=SECRET.dump(secret), **addressing(act, address))


def in_confidence(speaker: Character | Voice) -> Address:
    """For the GM and a player's character. Whoever is handed one of the GM's later learns no old secret."""
    if isinstance(speaker, Character) and speaker.player_id:
        return Address(Reach.NAMED, speaker.own_audience)
    return GM_ALONE


def tell_of_cards(
    act: Act, post: Post, holder: Character, played: Sequence[Played], named: Collection[str] = ()
) -> None:
    """A hand is private. What a card does is for all the post's readers only if the post has `named` it."""
    if shown := tuple(one for one in played if one.title in named):
        set_aside(act, post, CardsPlayed(holder.name, shown), EVERYONE)
    if private := tuple(one for one in played if one.title not in named):
        set_aside(act, post, CardsPlayed(holder.name, private), in_confidence(holder))
