"""Dropping a request that its character can no longer answer."""

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.scenes.prompts.rows import close_unanswered
from rolnegro.scenes.queries import prompt_to_answer


@action("prompt.let_off", gm_only=True)
def let_off(act: Act, prompt_key: str) -> None:
    """Closes any prompt that no encounter asks."""
    prompt, _seat = prompt_to_answer(Reader(act.actor), prompt_key)
    close_unanswered(act, [prompt])
