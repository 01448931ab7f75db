"""Answering an opposed roll."""

from collections.abc import Sequence
from dataclasses import replace

from django.http import Http404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import BLIND, Reader, addressing
from rolnegro.common.refusals import Refused
from rolnegro.roll_requests.notices import CheckAsked, Requested
from rolnegro.scenes import access, queries
from rolnegro.scenes.asides import set_aside
from rolnegro.scenes.models import Prompt, Voice
from rolnegro.scenes.posting import SILENCE, Words, add_post
from rolnegro.scenes.prompts.rows import add_prompts, close_prompts, find_open, require_open
from rolnegro.systems.sombra.rolls import checks, contests
from rolnegro.systems.sombra.rolls.rolling import BARE_TARGET, Effort, can_roll
from rolnegro.systems.sombra.system import require_sombra, sombra_rules


@action("contest.answer")
def oppose(act: Act, prompt_key: str, effort: Effort, words: Words = SILENCE) -> str:
    """The opponent rolls what they were asked to, unless the GM gives a bare target."""
    prompt = _open_prompt(act, prompt_key)
    if effort.trait != BARE_TARGET:
        effort = replace(effort, trait=contests.terms_of(prompt).trait)
    return contests.reply(act, prompt, effort, words).key


@action("contest.waive")
def waive_opposition(act: Act, prompt_key: str) -> None:
    """The GM can leave anybody out of a contest. A player can only leave out a character who cannot roll."""
    prompt, reader = _open_prompt(act, prompt_key), Reader(act.actor)
    if not reader.is_gm and can_roll(contests.opponent_of(prompt), reader):
        raise Http404
    contests.close(act, prompt)


def _open_prompt(act: Act, key: str) -> Prompt:
    prompt, _seat = queries.prompt_to_answer(Reader(act.actor), key)
    if prompt.kind != contests.PROMPT_KIND:
        raise Http404
    require_open(prompt)
    return prompt


@action("check.request", gm_only=True)
def request_check(
    act: Act, scene_key: str, who: Sequence[str], terms: checks.Terms, words: Words = SILENCE
) -> str:
    require_sombra(act.campaign)
    seat, effort = access.to_scene(Reader(act.actor), scene_key), terms.effort
    sombra_rules(act.campaign).trait(effort.trait)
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
