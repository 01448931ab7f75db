"""Telling a post's readers what cards did."""

from collections.abc import Collection, Sequence

from combat.hands.playing import Played
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import EVERYONE
from rolnegro.characters.models import Character
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.asides import in_confidence, set_aside
from rolnegro.systems.gumshoe.cards.notices import CardsPlayed


def tell_of_cards(
    act: Act, post: Post, holder: Character, played: Sequence[Played], named: Collection[str] = ()
) -> None:
    """A hand is private. What a card does is for all the post's readers only if the post has `named` it."""
    if shown := tuple(one for one in played if one.title in named):
        set_aside(act, post, CardsPlayed(holder.name, shown), EVERYONE)
    if private := tuple(one for one in played if one.title not in named):
        set_aside(act, post, CardsPlayed(holder.name, private), in_confidence(holder))
