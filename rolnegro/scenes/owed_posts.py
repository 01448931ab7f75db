"""A story post that the GM has asked for, and what answers it."""

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.models import Reach
from rolnegro.scenes.models import Post, Prompt

PROMPT_KIND = "post"


def answer_with(act: Act, post: Post) -> None:
    """Any words in character do. Secret ones leave the prompt open, or its closing would give them away."""
    if not (post.character and post.character.player_id and post.body) or act.action.automatic:
        return
    owed = Prompt.objects.filter(scene=post.scene, kind=PROMPT_KIND, character=post.character, closed_by=None)
    if post.reach == Reach.EVERYONE:
        owed.update(closed_by=act.action)
    elif post.character.player_id == act.actor.pk:
        owed.update(answered_in_secret=True)
