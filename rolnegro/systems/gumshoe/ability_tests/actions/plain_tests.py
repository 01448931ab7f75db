"""D6 tests in a scene: the GM asks for one or throws a hazard, or a player rolls one unasked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.shortcuts import get_object_or_404

from combat.ability_tests import AbilityTest, Attempt, attempt
from combat.degrees import degrees_reached
from combat.hands.playing import Play
from combat.joint_tests import Share, support
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.characters.living import require_alive
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.decks.models import Hazard
from rolnegro.decks.queries import hazards
from rolnegro.roll_requests.texts import RollRequest, fulfil
from rolnegro.scenes.access import access_to_act_in, access_to_scene
from rolnegro.scenes.kept_dice import RollDice
from rolnegro.scenes.models import Post, Prompt, Scene
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.scenes.prompts.rows import find_open
from rolnegro.systems.gumshoe.ability_tests import partners
from rolnegro.systems.gumshoe.ability_tests.asking import (
    TERMS,
    AbilityTestTerms,
    ask,
    find_able,
    find_askable,
)
from rolnegro.systems.gumshoe.ability_tests.attempts import post_attempt
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules


@dataclass(frozen=True)
class HazardSetup:
    """How a `hazard`, named by its key, is thrown. With no `difficulty` it has its own."""

    hazard: str
    difficulty: int | None = None
    hidden: bool = False
    situations: tuple[str, ...] = ()

    def test(self, hazard: Hazard) -> AbilityTest:
        return replace(
            hazard.as_rule(),
            difficulty=self.difficulty or hazard.difficulty,
            situations=self.situations,
            hidden=self.hidden,
        )


@action("test.ask", gm_only=True)
def ask_for_test(
    act: Act,
    scene_key: str,
    who: Sequence[str],
    test: AbilityTest,
    words: Words = SILENCE,
    *,
    hidden: bool = False,
) -> str:
    access = access_to_scene(Reader(act.actor), scene_key)
    return ask(act, access.scene, find_askable(access, who), AbilityTestTerms(test, hidden), words).key


@action("test.hazard", gm_only=True)
def throw_hazard(
    act: Act,
    scene_key: str,
    who: Sequence[str],
    setup: HazardSetup,
    words: Words = SILENCE,
    request: RollRequest | None = None,
) -> str:
    """Asks for a hazard's test. Its cards are copied in, so editing the hazard changes no test that is owed."""
    access = access_to_scene(Reader(act.actor), scene_key)
    hazard = get_object_or_404(hazards(act.actor), key=setup.hazard)
    terms = AbilityTestTerms(setup.test(hazard), setup.hidden, hazard.name, request=request)
    return ask(act, access.scene, find_askable(access, who), terms, words).key


@action("test.answer")
def answer_test(act: Act, prompt_key: str, spend: int, words: Words = SILENCE) -> str:
    prompt, _character = find_open(act, prompt_key, TERMS.kind)
    return answer(act, prompt, spend, words).key


@action("test.roll")
def roll_test(
    act: Act, scene_key: str, who: str, test: AbilityTest, spend: int, words: Words = SILENCE
) -> str:
    access = access_to_act_in(Reader(act.actor), scene_key)
    post, _rolled = _roll(
        act, access.scene, find_able(access, [who])[0], AbilityTestTerms(test), spend, words
    )
    return post.key


def answer(act: Act, prompt: Prompt, spend: int = 0, words: Words = SILENCE) -> Post:
    assert prompt.character is not None
    terms, character = TERMS.of(prompt), prompt.character
    shares = partners.collect(act, prompt) if terms.joint else []
    partners.close_with_offers(act, prompt)
    post, rolled = _roll(act, prompt.scene, character, terms, spend, words, shares)
    fulfil(act, prompt, TERMS, post, degrees_reached(rolled.margin))
    return post


def _roll(
    act: Act,
    scene: Scene,
    character: Character,
    terms: AbilityTestTerms,
    spend: int,
    words: Words,
    shares: Sequence[Share] = (),
) -> tuple[Post, Attempt]:
    require_alive(character)
    throw = RollDice(act.dice)
    play = Play(sheet_of(character), gumshoe_rules(act.campaign).house, throw, new_key())
    rolled = attempt(play, terms.as_rolled, spend, support(shares))
    post = post_attempt(act, scene, character, play, throw, rolled, words, hidden=terms.hidden, shares=shares)
    return post, rolled


@action("test.request", gm_only=True)
def request_test(
    act: Act, scene_key: str, who: Sequence[str], terms: AbilityTestTerms, words: Words = SILENCE
) -> str:
    access = access_to_scene(Reader(act.actor), scene_key)
    return ask(act, access.scene, find_askable(access, who), terms, words).key
