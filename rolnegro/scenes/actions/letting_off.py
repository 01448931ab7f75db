"""Closing a prompt that no encounter asks, with no answer."""

from django.http import Http404

from rolnegro.campaigns.write_path import Act, Submission, action
from rolnegro.characters.audiences import Reader
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS, PromptKind
from rolnegro.scenes.prompts.rows import close_unanswered, open_prompt
from rolnegro.scenes.queries import prompt_to_answer


@action("prompt.let_off", gm_only=True)
def let_off(act: Act, prompt_key: str) -> None:
    """Drops a prompt that its character can no longer answer."""
    prompt, _access = prompt_to_answer(Reader(act.actor), prompt_key)
    close_unanswered(act, [prompt])


def waive(submission: Submission, prompt: Prompt) -> str:
    """Closes a prompt unanswered. The GM always may, so that nobody stalls play; a player, if its kind says so."""
    kind = PROMPT_KINDS[prompt.kind]
    return action(kind.waiver)(_waive)(submission, prompt.key, kind)


def _waive(act: Act, prompt_key: str, kind: PromptKind) -> None:
    prompt = open_prompt(act, prompt_key, kind.code)
    if not (act.actor.is_gm or kind.may_step_out(act, prompt)):
        raise Http404
    close_unanswered(act, [prompt])
