"""Requesting a Sistema Sombra roll, and answering a request or an opposed roll."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.roll_requests.texts import ask_to_roll
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.models import Voice
from rolnegro.scenes.posts.posting import SILENCE, Words, add_post
from rolnegro.scenes.prompts.rows import find_asked, find_open, open_prompt
from rolnegro.systems.sombra.rolls import checks, contests
from rolnegro.systems.sombra.rolls.notices import CheckAsked
from rolnegro.systems.sombra.rolls.rolling import BARE_TARGET, Effort
from rolnegro.systems.sombra.system import require_sombra, sombra_rules


@action("contest.answer")
def oppose(act: Act, prompt_key: str, effort: Effort, words: Words = SILENCE) -> str:
    """Answer an opposed roll. The opponent rolls what they were asked to, unless the GM gives a bare target."""
    prompt = open_prompt(act, prompt_key, contests.TERMS.kind)
    if effort.trait != BARE_TARGET:
        effort = replace(effort, trait=contests.TERMS.of(prompt).trait)
    return contests.reply(act, prompt, effort, words).key


@action("check.request", gm_only=True)
def request_check(
    act: Act, scene_key: str, who: Sequence[str], terms: checks.CheckTerms, words: Words = SILENCE
) -> str:
    require_sombra(act.campaign)
    access, effort = access_to_scene(Reader(act.actor), scene_key), terms.effort
    sombra_rules(act.campaign).trait(effort.trait)
    refusal = _("Only a conscious character in this scene, with a Sistema Sombra sheet, can roll.")
    rollers = find_asked(checks.candidates(access), who, refusal, "who")
    asked = CheckAsked(effort.trait, effort.grades, tuple(one.name for one in rollers))
    post = add_post(act, access.scene, Voice.DIRECTOR, words, notice=asked)
    ask_to_roll(act, post, rollers, checks.TERMS, terms)
    return post.key


@action("check.answer")
def answer_check(act: Act, prompt_key: str, words: Words = SILENCE) -> str:
    prompt, _character = find_open(act, prompt_key, checks.TERMS.kind)
    return checks.roll(act, prompt, words).key
