"""Closing a scene, which leaves nothing under way in it."""

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.prompts.rows import close_unanswered


@action("scene.close", gm_only=True)
def close_scene(act: Act, key: str) -> None:
    """Closes a scene, and lets off whoever still owes a decision there."""
    scene = access_to_scene(Reader(act.actor), key).scene
    if running := scene.encounters.filter(ended=None).first():
        message = _("“%(title)s” is still under way in this scene. End it first.")
        raise Refused(message % {"title": running.title})
    # Closing one prompt may open another, as a vote does when it ends in a tie.
    while owed := list(scene.unfiltered_prompts.filter(closed_by=None).order_by("pk")):
        close_unanswered(act, owed)
    scene.closed = True
    scene.save(update_fields=["closed"])
