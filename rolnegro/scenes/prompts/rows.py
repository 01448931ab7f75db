"""Opening prompts, finding the one that an action answers, and closing them."""

from collections.abc import Iterable

from django.http import Http404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.scenes.models import Prompt, Scene
from rolnegro.scenes.queries import prompt_to_answer

WAIVERS = ("post.waive", "test.waive", "check.waive", "contest.waive")
"""The verbs of the actions that close a prompt with nothing done in its character's name."""


def add_prompts(scene: Scene, prompts: Iterable[Prompt]) -> list[Prompt]:
    """A closed scene never waits for anyone: it reopens, so that the players can give their answers."""
    added = list(prompts)
    for prompt in added:
        prompt.scene = scene
    if added and scene.closed:
        scene.closed = False
        scene.save(update_fields=["closed"])
    return Prompt.unfiltered.bulk_create(added)


def find_open(act: Act, prompt_key: str, kind: str) -> tuple[Prompt, Character]:
    """A character's prompt of this kind, which the actor may answer."""
    prompt, _seat = prompt_to_answer(Reader(act.actor), prompt_key)
    if prompt.kind != kind or prompt.character is None:
        raise Http404
    require_open(prompt)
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
