"""Plain d6 tests in a scene: the GM asks for one, or a player rolls one unasked."""

from collections.abc import Sequence

from django.http import Http404
from django.utils.translation import gettext as _

from combat.ability_tests import AbilityTest, attempt
from combat.hands.playing import Play
from rolnegro.campaigns.keys import new_key
from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.stored import Format
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger
from rolnegro.characters.audiences import Reader, addressing
from rolnegro.characters.models import Cause, Character
from rolnegro.scenes import access, queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.asides import tell_of_cards
from rolnegro.scenes.models import Prompt, Scene, Voice
from rolnegro.scenes.notices import Asked, Attempted
from rolnegro.scenes.posting import SILENCE, Throw, Words, add_post, require_open
from rolnegro.scenes.rule_sets import require_group_fights

PROMPT_KIND = "test"
TERMS = Format[AbilityTest](AbilityTest, version=1)


@action("test.ask", gm_only=True)
def ask_for_test(
    act: Act, scene_key: str, who: Sequence[str], test: AbilityTest, words: Words = SILENCE
) -> str:
    seat = access.to_scene(Reader(act.actor), scene_key)
    characters = _able(seat, who)
    asked = Asked(test.ability, test.difficulty, tuple(character.name for character in characters))
    post = add_post(act, seat.scene, Voice.DIRECTOR, words, notice=asked)
    common = {"scene": seat.scene, "topic": post.key, "kind": PROMPT_KIND, "terms": TERMS.dump(test)}
    Prompt.objects.bulk_create(Prompt(character=one, **common, **addressing(act)) for one in characters)
    return post.key


@action("test.answer")
def answer_test(act: Act, prompt_key: str, spend: int, words: Words = SILENCE) -> str:
    prompt, character = _close(act, prompt_key)
    return _roll(act, prompt.scene, character, terms_of(prompt), spend, words)


@action("test.waive", gm_only=True)
def waive_test(act: Act, prompt_key: str) -> None:
    """The GM lets someone off a test, so that an absent player holds nothing up."""
    _close(act, prompt_key)


@action("test.roll")
def roll_test(
    act: Act, scene_key: str, who: str, test: AbilityTest, spend: int, words: Words = SILENCE
) -> str:
    seat = access.to_scene(Reader(act.actor), scene_key)
    return _roll(act, seat.scene, _able(seat, [who])[0], test, spend, words)


def terms_of(prompt: Prompt) -> AbilityTest:
    assert prompt.terms is not None
    return TERMS.load(prompt.terms)


def _close(act: Act, prompt_key: str) -> tuple[Prompt, Character]:
    prompt, _seat = queries.prompt_to_answer(Reader(act.actor), prompt_key)
    if prompt.kind != PROMPT_KIND or prompt.character is None:
        raise Http404
    require_open(prompt)
    prompt.closed_by = act.action
    prompt.save(update_fields=["closed_by"])
    return prompt, prompt.character


def _able(seat: Access, keys: Sequence[str]) -> list[Character]:
    require_group_fights(seat.reader.campaign)
    characters = [character for character in queries.able_to_roll(seat) if character.key in keys]
    if not characters or len(characters) < len(set(keys)):
        raise Refused(_("Only a character who is in this scene, and still in play, can take a test."))
    return characters


def _roll(act: Act, scene: Scene, character: Character, test: AbilityTest, spend: int, words: Words) -> str:
    throw = Throw(act.dice)
    play = Play(character.sheet, act.campaign.house, throw, new_key())
    rolled = attempt(play, test, spend)
    ledger.record(act, character, play.effects, Cause.TEST)
    post = add_post(act, scene, character, words, notice=Attempted(character.name, rolled))
    tell_of_cards(act, post, character, play.played, named=[card.title for card in rolled.cards])
    throw.keep(act, post, f"test {test.ability}")
    return post.key
