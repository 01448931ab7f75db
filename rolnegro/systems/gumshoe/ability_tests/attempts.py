"""From a d6 test that has been rolled to its ledger lines, its post and its dice."""

from collections.abc import Collection, Sequence

from combat.ability_tests import Attempt
from combat.hands.playing import Play
from combat.joint_tests import Share
from rolnegro.campaigns.write_path import Act
from rolnegro.characters import ledger
from rolnegro.characters.audiences import BLIND
from rolnegro.characters.models import Cause, Character
from rolnegro.scenes.kept_dice import RollDice
from rolnegro.scenes.models import Post, Scene
from rolnegro.scenes.posts.asides import set_aside
from rolnegro.scenes.posts.posting import Words, add_post
from rolnegro.systems.gumshoe.ability_tests.notices import Attempted, AttemptedBlind, HiddenDifficulty
from rolnegro.systems.gumshoe.cards.in_posts import tell_of_cards
from rolnegro.systems.gumshoe.cards.onlookers import show_test


def post_attempt(
    act: Act,
    scene: Scene,
    character: Character,
    play: Play,
    throw: RollDice,
    rolled: Attempt,
    words: Words,
    named: Collection[str] = (),
    *,
    hidden: bool = False,
    shares: Sequence[Share] = (),
) -> Post:
    """Records and posts a rolled test. What its own cards do is public, as is what the cards `named` do."""
    ledger.record(act, character, play.effects, Cause.TEST)
    told = Attempted(character.name, rolled, tuple(shares))
    post = add_post(act, scene, character, words, notice=_blind(told) if hidden else told)
    if hidden:
        # Blind, since the author of the roll is a player.
        set_aside(act, post, HiddenDifficulty(rolled.difficulty, rolled.margin), BLIND)
    tell_of_cards(act, post, character, play.played, named=[*(card.title for card in rolled.cards), *named])
    throw.record(act, post, f"test {rolled.ability}")
    show_test(act, post, character, rolled, hidden=hidden)
    return post


def _blind(told: Attempted) -> AttemptedBlind:
    rolled = told.attempt
    return AttemptedBlind(
        name=told.name,
        ability=rolled.ability,
        die=rolled.die,
        spend=rolled.spend,
        card_modifiers=rolled.card_modifiers,
        result=rolled.result,
        success=rolled.success,
        cards=rolled.cards,
        fate=rolled.fate,
        shares=told.shares,
        setbacks=rolled.setbacks,
    )
