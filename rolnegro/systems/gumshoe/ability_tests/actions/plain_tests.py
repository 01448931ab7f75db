"""D6 tests in a scene: the GM asks for one or throws a hazard, or a player rolls one unasked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from combat.ability_tests import AbilityTest, Attempt, attempt
from combat.degrees import degrees_reached
from combat.hands.playing import Play
from combat.joint_tests import Share, support
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.characters.living import require_alive
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.decks.models import Hazard
from rolnegro.decks.queries import hazards
from rolnegro.roll_requests.texts import fulfil
from rolnegro.scenes import access
from rolnegro.scenes.models import Post, Prompt, Scene
from rolnegro.scenes.posting import SILENCE, Throw, Words
from rolnegro.scenes.prompts.rows import close_prompts, find_open
from rolnegro.systems.gumshoe.ability_tests import partners
from rolnegro.systems.gumshoe.ability_tests.asking import (
    TERMS,
    Terms,
    ask,
    can_be_taken,
    find_able,
    find_askable,
)
from rolnegro.systems.gumshoe.ability_tests.attempts import post_attempt
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules
from rolnegro.systems.sombra.rolls import checks
from rolnegro.systems.sombra.rolls.rolling import can_roll


@dataclass(frozen=True)
class Exposure:
    """How a `hazard`, named by its key, is thrown. With no `difficulty` it has its own."""

    hazard: str
    difficulty: int | None = None
    hidden: bool = False
    situations: tuple[str, ...] = ()

    def test(self, hazard: Hazard) -> AbilityTest:
        return replace(
            hazard.as_rule(), difficulty=self.difficulty or hazard.difficulty, situations=self.situations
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
    seat = access.to_scene(Reader(act.actor), scene_key)
    return ask(act, seat.scene, find_askable(seat, who), Terms(test, hidden), words).key


@action("test.hazard", gm_only=True)
def throw_hazard(
    act: Act, scene_key: str, who: Sequence[str], exposure: Exposure, words: Words = SILENCE
) -> str:
    """Its cards are copied in, so editing the hazard changes no test that is owed."""
    seat = access.to_scene(Reader(act.actor), scene_key)
    hazard = get_object_or_404(hazards(act.actor), key=exposure.hazard)
    terms = Terms(exposure.test(hazard), exposure.hidden, hazard.name)
    return ask(act, seat.scene, find_askable(seat, who), terms, words).key


@action("test.answer")
def answer_test(act: Act, prompt_key: str, spend: int, words: Words = SILENCE) -> str:
    prompt, character = find_open(act, prompt_key, TERMS.kind)
    return _answer(act, prompt, character, spend, words)


@action("test.settle", gm_only=True)
def settle_test(act: Act, scene_key: str, post_key: str, *, roll: bool) -> str:
    """Roll with no spend, or waive, for all who owe this post's test. Whoever can no longer take it is let off."""
    scene = access.to_scene(Reader(act.actor), scene_key).scene
    owed = scene.unfiltered_prompts.filter(
        topic=post_key, kind__in=[TERMS.kind, checks.TERMS.kind], closed_by=None
    )
    if not (prompts := list(owed.select_related("character").order_by("pk"))):
        raise Refused(_("Nobody owes this test any more."))
    posts = []
    for prompt in prompts:
        assert prompt.character is not None
        if prompt.kind == checks.TERMS.kind:
            if roll and can_roll(prompt.character, Reader(act.actor)):
                posts.append(checks.roll(act, prompt).key)
            else:
                close_prompts(act, [prompt])
        elif roll and can_be_taken(prompt, gumshoe_rules(act.campaign).house):
            posts.append(_answer(act, prompt, prompt.character, 0, SILENCE))
        else:
            partners.close_with_offers(act, prompt)
    return posts[0] if posts else post_key


@action("test.roll")
def roll_test(
    act: Act, scene_key: str, who: str, test: AbilityTest, spend: int, words: Words = SILENCE
) -> str:
    seat = access.to_act_in(Reader(act.actor), scene_key)
    post, _rolled = _roll(act, seat.scene, find_able(seat, [who])[0], Terms(test), spend, words)
    return post.key


def _answer(act: Act, prompt: Prompt, character: Character, spend: int, words: Words) -> str:
    terms = TERMS.of(prompt)
    shares = partners.collect(act, prompt) if terms.joint else []
    partners.close_with_offers(act, prompt)
    post, rolled = _roll(act, prompt.scene, character, terms, spend, words, shares)
    if terms.request:
        request = fulfil(act, terms.request, post, character, degrees_reached(rolled.margin))
        TERMS.rewrite(prompt, replace(terms, request=request))
    return post.key


def _roll(
    act: Act,
    scene: Scene,
    character: Character,
    terms: Terms,
    spend: int,
    words: Words,
    shares: Sequence[Share] = (),
) -> tuple[Post, Attempt]:
    require_alive(character)
    throw = Throw(act.dice)
    play = Play(sheet_of(character), gumshoe_rules(act.campaign).house, throw, new_key())
    rolled = attempt(play, terms.test, spend, support(shares))
    post = post_attempt(act, scene, character, play, throw, rolled, words, hidden=terms.hidden, shares=shares)
    return post, rolled


@action("test.request", gm_only=True)
def request_test(act: Act, scene_key: str, who: Sequence[str], terms: Terms, words: Words = SILENCE) -> str:
    seat = access.to_scene(Reader(act.actor), scene_key)
    return ask(act, seat.scene, find_askable(seat, who), terms, words).key
