"""Adding a post to a scene, inside an action."""

from dataclasses import dataclass
from operator import attrgetter

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import EVERYONE, Address, Reader, addressing
from rolnegro.characters.models import Character
from rolnegro.common.richtext.cleaning import Html
from rolnegro.common.richtext.passages import WrittenPassage, passages_of
from rolnegro.common.richtext.plain import as_html
from rolnegro.scenes.access import access_to_scene, closed_refusal, require_published
from rolnegro.scenes.models import Post, Scene, Voice
from rolnegro.scenes.passages.addressing import address_for_readers, readers_for
from rolnegro.scenes.passages.writing import add_passages
from rolnegro.scenes.posts.notices import NOTICE, Told
from rolnegro.scenes.posts.publishing import readers_changed, words_changed
from rolnegro.scenes.prompts.owed_posts import answer_with


@dataclass(frozen=True)
class Words:
    """The story, and the out-of-character notes under it. Each is plain text, or cleaned `Html`.

    The story may carry passages. Words that are only passages for some readers are false, as silence is, so that
    whatever asks gives the other readers what they would have got with none.
    """

    body: str = ""
    notes: str = ""

    def __bool__(self) -> bool:
        return self.tells_a_story or bool(self.notes)

    @property
    def passages(self) -> tuple[WrittenPassage, ...]:
        return passages_of(self.body)

    @property
    def tells_a_story(self) -> bool:
        """Whether every reader is shown a story, though it may be in a language that they do not understand."""
        return bool(self.body) or any(one.language for one in self.passages)


SILENCE = Words()


def add_post(
    act: Act,
    scene: Scene,
    speaker: Character | Voice,
    words: Words,
    address: Address = EVERYONE,
    notice: Told | None = None,
) -> Post:
    require_published(scene)
    if scene.closed and not act.actor.is_gm:
        raise closed_refusal()
    if not words:
        post_privately(act, scene, speaker, words, address)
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
    if act.actor.is_newcomer and post.character:
        act.actor.is_newcomer = False
        act.actor.save(update_fields=["is_newcomer"])
    words_changed(act, post, is_new=True)
    passages = words.passages if words else ()
    add_passages(act, post, passages)
    readers_changed(act, post, is_plain=not passages)
    if words.tells_a_story:
        answer_with(act, post)
    return post


def post_privately(
    act: Act, scene: Scene, speaker: Character | Voice, words: Words, address: Address = EVERYONE
) -> str:
    """Posts words that are only passages, as one private post for each set of readers. Gives the first one's key.

    In one post they would be a blank to everyone else. `address` is the one that the post would have had.
    """
    if not words.passages:
        return ""
    access = access_to_scene(Reader(act.actor), scene.key)
    character = speaker if isinstance(speaker, Character) else None
    bodies: dict[tuple[Character, ...], str] = {}
    for one in words.passages:
        readers = tuple(
            sorted(readers_for(access, one, character, address, act.sequence), key=attrgetter("pk"))
        )
        bodies[readers] = bodies.get(readers, "") + one.body
    posts = [
        add_post(act, scene, speaker, Words(Html(body)), address_for_readers(act, list(readers)))
        for readers, body in bodies.items()
    ]
    return posts[0].key
