"""Adding a post to a scene, inside an action."""

from dataclasses import dataclass

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import EVERYONE, Address, addressing
from rolnegro.characters.models import Character
from rolnegro.common.richtext.plain import as_html
from rolnegro.scenes.access import closed_refusal
from rolnegro.scenes.models import Post, Scene, Voice
from rolnegro.scenes.posts.notices import NOTICE, Told
from rolnegro.scenes.posts.publishing import readers_changed, words_changed
from rolnegro.scenes.prompts.owed_posts import answer_with


@dataclass(frozen=True)
class Words:
    """The story, and the out-of-character notes under it. Each is plain text, or cleaned `Html`."""

    body: str = ""
    notes: str = ""

    def __bool__(self) -> bool:
        return bool(self.body or self.notes)


SILENCE = Words()


def add_post(
    act: Act,
    scene: Scene,
    speaker: Character | Voice,
    words: Words,
    address: Address = EVERYONE,
    notice: Told | None = None,
) -> Post:
    if scene.closed and not act.actor.is_gm:
        raise closed_refusal()
    post = Post.unfiltered.create(
        scene=scene,
        voice=speaker if isinstance(speaker, Voice) else Voice.CHARACTER,
        character=None if isinstance(speaker, Voice) else speaker,
        body=as_html(words.body),
        notes=as_html(words.notes),
        stored_notice=NOTICE.dump(notice) if notice else None,
        posted_at=act.action.at,
        automatic=act.action.automatic,
        changed=act.sequence,
        **addressing(act, address),
    )
    words_changed(act, post, is_new=True)
    readers_changed(act, post)
    answer_with(act, post)
    return post
