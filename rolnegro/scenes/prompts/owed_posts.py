"""A story post that the GM has asked for, and what answers it."""

from django.db.models import QuerySet

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.models import Reach
from rolnegro.common.prepared import prepared
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.prompts.rows import close_prompts

PROMPT_KIND = "post"


def answer_with(act: Act, post: Post) -> None:
    """Closes the request that a character's story answers. A secret post leaves it open, or that would give it away."""
    if not post.character or act.action.automatic:
        return
    owed = _owed(post.scene_id, post.character.pk)
    if post.reach == Reach.EVERYONE:
        close_prompts(act, owed)
    elif owed and post.character.player_id == act.actor.pk:
        Prompt.unfiltered.filter(pk__in=[one.pk for one in owed]).update(answered_in_secret=True)


@prepared
def _owed(scene: int, character: int) -> QuerySet[Prompt]:
    return Prompt.unfiltered.filter(scene=scene, kind=PROMPT_KIND, character=character, closed_by=None)
