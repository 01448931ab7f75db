"""Opening prompts, finding the one that an action answers, and closing them."""

from collections.abc import Collection, Iterable

from django.http import Http404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import require_published
from rolnegro.scenes.models import Prompt, Scene
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS
from rolnegro.scenes.queries import prompt_to_answer


def add_prompts(scene: Scene, prompts: Iterable[Prompt]) -> list[Prompt]:
    """Saves new prompts. A closed scene never waits for anyone: it reopens, so that the players can answer."""
    require_published(scene)
    added = list(prompts)
    for prompt in added:
        prompt.scene = scene
    if added and scene.closed:
        scene.closed = False
        scene.save(update_fields=["closed"])
    return Prompt.unfiltered.bulk_create(added)


def find_asked(
    candidates: Iterable[Character], keys: Collection[str], refusal: str, field: str | None = None
) -> list[Character]:
    """The candidates who have these keys. It refuses if there is no key, or one names somebody else."""
    asked = [one for one in candidates if one.key in keys]
    if not asked or len(asked) < len(set(keys)):
        raise Refused(refusal, field=field)
    return asked


def open_prompt(act: Act, prompt_key: str, kind: str) -> Prompt:
    """An open prompt of this kind, which the actor may answer."""
    prompt, _access = prompt_to_answer(Reader(act.actor), prompt_key)
    if prompt.kind != kind:
        raise Http404
    require_open(prompt)
    return prompt


def find_open(act: Act, prompt_key: str, kind: str) -> tuple[Prompt, Character]:
    """As `open_prompt`, with the character who owes it, for a kind that the GM never owes."""
    prompt = open_prompt(act, prompt_key, kind)
    assert prompt.character is not None
    return prompt, prompt.character


def require_open(prompt: Prompt) -> None:
    if not prompt.is_open:
        raise Refused(
            _("That decision is no longer open: the game has moved on. Nothing was rolled or spent.")
        )


def close_prompts(act: Act, prompts: Iterable[Prompt]) -> None:
    closing = list(prompts)
    for prompt in closing:
        prompt.closed_by = act.action
    if closing:
        Prompt.unfiltered.filter(pk__in=[prompt.pk for prompt in closing]).update(closed_by=act.action)


def close_unanswered(act: Act, prompts: Iterable[Prompt]) -> None:
    """Lets off whoever owes these prompts, each in the way of its kind."""
    plain = []
    for prompt in prompts:
        if let_off := PROMPT_KINDS[prompt.kind].let_off:
            let_off(act, prompt)
        else:
            plain.append(prompt)
    close_prompts(act, plain)


def close_needless(act: Act) -> None:
    """Closes the prompts that a change to the sheets has left with nothing to ask."""
    tests = {code: kind.is_needless for code, kind in PROMPT_KINDS.items() if kind.is_needless}
    waiting = Prompt.unfiltered.filter(scene__campaign=act.campaign, kind__in=list(tests), closed_by=None)
    close_unanswered(act, (prompt for prompt in waiting if tests[prompt.kind](act.campaign, prompt)))
