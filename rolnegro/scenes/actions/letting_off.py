"""Dropping a request that its character can no longer answer."""

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.scenes.prompts.rows import close_prompts
from rolnegro.scenes.queries import prompt_to_answer
from rolnegro.systems.gumshoe.ability_tests import asking, partners
from rolnegro.systems.sombra.rolls import contests


@action("prompt.let_off", gm_only=True)
def let_off(act: Act, prompt_key: str) -> None:
    """Any prompt outside an encounter. A leader's partners go too, and a contest is ranked among the rest."""
    prompt, _seat = prompt_to_answer(Reader(act.actor), prompt_key)
    if prompt.kind == contests.PROMPT_KIND:
        contests.close(act, prompt)
    elif prompt.kind == asking.PROMPT_KIND:
        close_prompts(act, [prompt, *partners.open_offers(prompt)])
    else:
        close_prompts(act, [prompt])
