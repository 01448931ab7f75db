"""What a post tells its reader that cards did."""

from combat.ability_tests import Attempt
from combat.effects import FateChange
from combat.sheets import Fate
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.asides import readable_asides
from rolnegro.systems.gumshoe.ability_tests.notices import Attempted, AttemptedBlind
from rolnegro.systems.gumshoe.cards.notices import CardsPlayed


def cards_played(post: Post) -> list[tuple[CardsPlayed, bool]]:
    """What the reader is told that cards did in this post, and whether it is told in private."""
    asides = [(one.secret, one.reach != post.reach) for one in readable_asides(post)]
    return [(secret, private) for secret, private in asides if isinstance(secret, CardsPlayed)]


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
