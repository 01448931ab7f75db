"""From a d6 test that has been rolled to its ledger lines, its post and its dice."""

from collections.abc import Collection

from combat.ability_tests import Attempt
from combat.hands.playing import Play
from rolnegro.campaigns.write_path import Act
from rolnegro.characters import ledger
from rolnegro.characters.models import Cause, Character
from rolnegro.scenes.asides import tell_of_cards
from rolnegro.scenes.models import Post, Scene
from rolnegro.scenes.notices import Attempted
from rolnegro.scenes.posting import Throw, Words, add_post


def post_attempt(
    act: Act,
    scene: Scene,
    character: Character,
    play: Play,
    throw: Throw,
    rolled: Attempt,
    words: Words,
    named: Collection[str] = (),
) -> Post:
    """What the test's own cards do is public, as is what the cards `named` do."""
    ledger.record(act, character, play.effects, Cause.TEST)
    post = add_post(act, scene, character, words, notice=Attempted(character.name, rolled))
    tell_of_cards(act, post, character, play.played, named=[*(card.title for card in rolled.cards), *named])
    throw.keep(act, post, f"test {rolled.ability}")
    return post
