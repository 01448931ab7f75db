"""The GM stops waiting for a roll that they asked for."""

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.characters.sheets import selecting_sheets, with_sheets
from rolnegro.common.refusals import Refused
from rolnegro.roll_requests.kinds import ROLL_KINDS
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.prompts.rows import close_unanswered


@action("test.settle", gm_only=True)
def settle_test(act: Act, scene_key: str, post_key: str, *, roll: bool) -> str:
    """Rolls, or waives, for all who owe this post's roll. Whoever can no longer make it is let off."""
    scene = access_to_scene(Reader(act.actor), scene_key).scene
    owed = scene.unfiltered_prompts.filter(topic=post_key, kind__in=list(ROLL_KINDS), closed_by=None)
    if not (prompts := with_sheets(selecting_sheets(owed).order_by("pk"))):
        raise Refused(_("Nobody owes this test any more."))
    posts = []
    for prompt in prompts:
        kind = ROLL_KINDS[prompt.kind]
        if roll and kind.is_able(act, prompt):
            posts.append(kind.roll(act, prompt).key)
        else:
            close_unanswered(act, [prompt])
    return posts[0] if posts else post_key
