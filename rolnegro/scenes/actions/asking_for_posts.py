"""The GM asks some characters for a story post."""

from collections.abc import Collection

from django.http import Http404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader, addressing
from rolnegro.characters.living import require_alive
from rolnegro.common.keys import new_key
from rolnegro.scenes import queries
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.models import Prompt, Voice
from rolnegro.scenes.posts.posting import Words, add_post
from rolnegro.scenes.prompts.deadline import BY_THE_PACE, Deadline
from rolnegro.scenes.prompts.owed_posts import PROMPT_KIND
from rolnegro.scenes.prompts.rows import add_prompts, close_prompts, find_asked


@action("post.ask", gm_only=True)
def ask_for_post(
    act: Act, scene_key: str, keys: Collection[str], words: Words, deadline: Deadline = BY_THE_PACE
) -> str:
    """Asks characters for a post, in place of any that they owed."""
    access = access_to_scene(Reader(act.actor), scene_key)
    scene = access.scene
    if scene.out_of_character:
        raise Http404
    refusal = _("Only a player’s character who is in this scene can be asked.")
    asked = find_asked(queries.recipients(access), keys, refusal, "who")
    for character in asked:
        require_alive(character)
    close_prompts(act, scene.unfiltered_prompts.filter(kind=PROMPT_KIND, character__in=asked, closed_by=None))
    post = add_post(act, scene, Voice.DIRECTOR, words).key if words else ""
    common = {"topic": post or new_key(), "kind": PROMPT_KIND, **addressing(act)}
    add_prompts(scene, (Prompt(character=one, **deadline.timing(act), **common) for one in asked))
    return post
