"""Closing a scene, which leaves nothing under way in it."""

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.common.refusals import Refused
from rolnegro.scenes import access
from rolnegro.scenes.prompts.rows import close_prompts
from rolnegro.systems.sombra.rolls import contests


@action("scene.close", gm_only=True)
def close_scene(act: Act, key: str) -> None:
    """Whoever still owes a decision there is let off it. An opposed roll is ranked among those who answered."""
    scene = access.to_scene(Reader(act.actor), key).scene
    if running := scene.encounters.filter(ended=None).first():
        message = _("“%(title)s” is still under way in this scene. End it first.")
        raise Refused(message % {"title": running.title})
    waiting = scene.unfiltered_prompts.filter(closed_by=None)
    for prompt in waiting.filter(kind=contests.PROMPT_KIND).order_by("pk"):
        contests.close(act, prompt)
    close_prompts(act, waiting)
    scene.closed = True
    scene.save(update_fields=["closed"])
