"""A post as its reader sees it."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.safestring import SafeString
from jinja2 import pass_context
from jinja2.runtime import Context

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, Reach
from rolnegro.common.richtext.cleaning import Html
from rolnegro.common.templating import add_filters, fragment, template_filter
from rolnegro.scenes.access import Access
from rolnegro.scenes.filters.passages import text_of_post
from rolnegro.scenes.filters.stories import story
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts import amending, post_parts
from rolnegro.scenes.posts.asides import readable_asides
from rolnegro.scenes.posts.attachments import has_attachment
from rolnegro.scenes.posts.notices import Told
from rolnegro.scenes.unread.read_marks import UnreadPosts
from rolnegro.scenes.wording import posts as wording

add_filters(wording.speaker)


@dataclass(frozen=True, slots=True)
class ShownPost:
    """All that `scenes/posts/post.html` is drawn from."""

    campaign: str
    scene: str
    key: str
    voice: str
    speaker: str
    character: Character | None
    origin: str
    written_by: str
    posted_at: datetime
    is_private: bool
    addressees: tuple[str, ...]
    body: Html
    notes: Html
    rules: SafeString
    undone: bool
    removed: str
    is_edited: bool
    is_new: bool
    is_first_new: bool
    is_alone: bool
    may_answer: bool
    may_edit: bool
    may_restore: bool


@template_filter
@pass_context
def whole_post(context: Context, post: Post, *, alone: bool = False) -> SafeString:
    """Draws a post from `queries.posts`. The context has its `scene`, and an `access` if it can be answered."""
    reader: Reader = context["reader"]
    access: Access | None = context.get("access")
    unread: UnreadPosts = context.get("unread") or UnreadPosts()
    shown = ShownPost(
        campaign=reader.campaign.key,
        scene=context["scene"].key,
        key=post.key,
        voice=post.voice,
        speaker=wording.speaker(post),
        character=post.character,
        origin=wording.origin(post),
        written_by=wording.written_by(post),
        posted_at=post.posted_at,
        is_private=post.reach != Reach.EVERYONE,
        addressees=wording.addressees(post, reader),
        body=text_of_post(context, post),
        notes=story(context, post.notes, post.mentions),
        rules=_rules(context, post),
        undone=post.undone,
        removed=post.removed,
        is_edited=getattr(post, "is_edited", False),
        is_new=post.key in unread.new,
        is_first_new=post.key == unread.first,
        is_alone=alone,
        may_answer=access is not None and access.may_post,
        may_edit=access is not None and _may_edit(access, post),
        may_restore=reader.is_gm,
    )
    return fragment("scenes/posts/post.html", post=shown)


def _may_edit(access: Access, post: Post) -> bool:
    is_theirs = not access.reader.is_viewing_as and amending.is_theirs(access.reader, post)
    return is_theirs and not amending.why_locked(access, post)


def _rules(context: Context, post: Post) -> SafeString:
    """Draws what dice and rules add to a post. Most have none."""
    access: Access | None = context.get("access")
    own_parts = post_parts.FOR_THE_READER.filled((access, post)) if access else []
    if not (post.stored_notice or readable_asides(post) or has_attachment(post) or own_parts):
        return SafeString()
    return fragment("scenes/posts/told.html", **{**context.get_all(), "post": post, "own_parts": own_parts})


@template_filter
def rules_parts(post: Post) -> list[tuple[str, object]]:
    return post_parts.RULES.filled(post)


@template_filter
def story_parts(post: Post) -> list[tuple[str, object]]:
    return post_parts.STORY.filled(post)


@template_filter
def aside(post: Post, code: str) -> Told | None:
    """The secret of this kind that the post holds for this reader, if it holds one."""
    return next((one.secret for one in readable_asides(post) if one.secret.code == code), None)
