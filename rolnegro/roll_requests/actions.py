"""Roll requests: the GM asks the group once, and each reads the text that their result earns."""

from collections.abc import Sequence

from django.http import Http404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import BLIND, Reader, addressing
from rolnegro.common.refusals import Refused
from rolnegro.roll_requests.notices import CheckAsked, Requested
from rolnegro.scenes import access, checks
from rolnegro.scenes.asides import set_aside
from rolnegro.scenes.asking import Terms, ask, find_askable
from rolnegro.scenes.models import Prompt, Voice
from rolnegro.scenes.posting import SILENCE, Words, add_post
from rolnegro.scenes.prompts.rows import add_prompts, close_prompts, find_open
from rolnegro.scenes.rolling import can_roll
from rolnegro.scenes.rule_sets import require_sombra


@action("test.request", gm_only=True)
def request_test(act: Act, scene_key: str, who: Sequence[str], terms: Terms, words: Words = SILENCE) -> str:
    seat = access.to_scene(Reader(act.actor), scene_key)
    return ask(act, seat.scene, find_askable(seat, who), terms, words).key


@action("check.request", gm_only=True)
def request_check(
    act: Act, scene_key: str, who: Sequence[str], terms: checks.Terms, words: Words = SILENCE
) -> str:
    require_sombra(act.campaign)
    seat, effort = access.to_scene(Reader(act.actor), scene_key), terms.effort
    act.campaign.sombra.trait(effort.trait)
    rollers = [one for one in checks.candidates(seat) if one.key in who]
    if not rollers or len(rollers) < len(set(who)):
        message = _("Only a conscious character in this scene, with a Sistema Sombra sheet, can roll.")
        raise Refused(message, field="who")
    asked = CheckAsked(effort.trait, effort.grades, tuple(one.name for one in rollers))
    post = add_post(act, seat.scene, Voice.DIRECTOR, words, notice=asked)
    set_aside(act, post, Requested(), BLIND)
    prompts = (
        Prompt(
            topic=post.key,
            kind=checks.PROMPT_KIND,
            character=one,
            terms=checks.TERMS.dump(terms),
            time_left=terms.request.time_left,
            **addressing(act),
        )
        for one in rollers
    )
    add_prompts(seat.scene, prompts)
    return post.key


@action("check.answer")
def answer_check(act: Act, prompt_key: str, words: Words = SILENCE) -> str:
    prompt, _character = find_open(act, prompt_key, checks.PROMPT_KIND)
    return checks.roll(act, prompt, words).key


@action("check.waive")
def waive_check(act: Act, prompt_key: str) -> None:
    """The GM can let anybody off. A player can only step out if their character cannot roll."""
    prompt, character = find_open(act, prompt_key, checks.PROMPT_KIND)
    if not act.actor.is_gm and can_roll(character, Reader(act.actor)):
        raise Http404
    close_prompts(act, [prompt])
