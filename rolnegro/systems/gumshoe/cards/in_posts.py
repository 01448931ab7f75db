"""What cards did, as a post stores it and as its reader is told it."""

from collections.abc import Collection, Sequence

from combat.ability_tests import Attempt
from combat.effects import FateChange
from combat.hands.playing import Played
from combat.sheets import Fate
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import EVERYONE
from rolnegro.characters.models import Character
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.asides import in_confidence, readable_asides, set_aside
from rolnegro.systems.gumshoe.ability_tests.notices import Attempted, AttemptedBlind
from rolnegro.systems.gumshoe.cards.notices import CardsPlayedAside


def cards_played(post: Post) -> list[tuple[CardsPlayedAside, bool]]:
    """What the reader is told that cards did in this post, and whether it is told in private."""
    asides = [(one.secret, one.reach != post.reach) for one in readable_asides(post)]
    return [(secret, private) for secret, private in asides if isinstance(secret, CardsPlayedAside)]


def falls(post: Post) -> list[tuple[Fate, str]]:
    """Whom the reader is told that a test or a card took out of play in this post: each fate, with its name."""
    fates = {
        told.name: effect.after
        for told, _private in cards_played(post)
        for played in told.played
        for effect in played.effects
        if isinstance(effect, FateChange)
    }
    match post.notice:
        case (
            Attempted(name=name, attempt=Attempt(fate=Fate() as fate))
            | AttemptedBlind(name=name, fate=Fate() as fate)
        ):
            fates[name] = fate
    return [(fate, name) for name, fate in fates.items()]


def tell_of_cards(
    act: Act, post: Post, holder: Character, played: Sequence[Played], named: Collection[str] = ()
) -> None:
    """Adds what cards did to a post. A hand is private, so only the cards that it has `named` are told to all."""
    if shown := tuple(one for one in played if one.title in named):
        set_aside(act, post, CardsPlayedAside(holder.name, shown), EVERYONE)
    if private := tuple(one for one in played if one.title not in named):
        set_aside(act, post, CardsPlayedAside(holder.name, private), in_confidence(holder))
