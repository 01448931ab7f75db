"""Answering an opposed roll."""

from dataclasses import replace

from django.http import Http404

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.scenes import contests, queries
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.posting import SILENCE, Words
from rolnegro.scenes.prompts.rows import require_open
from rolnegro.scenes.rolling import BARE_TARGET, Effort, can_roll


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
