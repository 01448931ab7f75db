"""Who may change a post once it is sent, and what stands in the way."""

from collections.abc import Callable

from django.http import Http404
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from rolnegro.characters.audiences import Reader
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post, Prompt, Voice
from rolnegro.scenes.passages.reading import read_passages
from rolnegro.scenes.posts.attachments import has_attachment
from rolnegro.scenes.posts.notice_words import is_worded
from rolnegro.scenes.posts.paging import find_whole_post
from rolnegro.scenes.queries import find_post

REASONS_TO_STAY: list[Callable[[Post], str]] = []
"""Each tells why a feature needs a post to keep its readers and its scene, or gives ""."""


def is_theirs(reader: Reader, post: Post) -> bool:
    """Whether a post is the reader's to change. What the rules post on a player's turn is not that player's."""
    return reader.is_gm or (post.author_id == reader.member.pk and post.voice != Voice.RULES)


def find_own(reader: Reader, key: str) -> tuple[Post, Access]:
    """A post of the reader's, which for a GM is any; otherwise a 404."""
    return _if_theirs(*find_post(reader, key))


def find_own_whole(reader: Reader, key: str) -> tuple[Post, Access]:
    """As `find_own`, with all that `queries.posts` loads."""
    return _if_theirs(*find_whole_post(reader, key))


def _if_theirs(post: Post, access: Access) -> tuple[Post, Access]:
    if not is_theirs(access.reader, post):
        raise Http404
    return post, access


def version(post: Post) -> str:
    """A digest of a post from `queries.posts`. It changes with its readers and with the words that this one reads."""
    passages = [(one.key, one.at, one.words, one.unnamed) for one in read_passages(post)]
    state = (
        post.key,
        post.body,
        post.notes,
        passages,
        post.scene_id,
        post.sequence,
        post.reach,
        post.audience_id,
    )
    return salted_hmac("post", repr(state)).hexdigest()[:16]


def carries_play(post: Post) -> bool:
    """Whether a post holds a roll or a turn, which nobody can take away."""
    tells_of_play = bool(post.stored_notice) and not is_worded(post)
    return tells_of_play or has_attachment(post) or post.unfiltered_rolls.exists()


def why_locked(access: Access, post: Post) -> str:
    """Why the reader, who is its author or the GM, cannot change a post at all, or ""."""
    if post.removed:
        return _("This post has been deleted. The GM can restore it.")
    if access.reader.is_gm:
        return ""
    if access.scene.closed:
        return _("This scene is closed: only the GM can change its posts.")
    if not access.is_present or (access.reader.is_spectator and not access.scene.out_of_character):
        return _("You have no character in this scene now, so only the GM can change this post.")
    return ""


def why_fixed(access: Access, post: Post) -> str:
    """Why a post must keep its readers and its scene, or ""."""
    if locked := why_locked(access, post):
        return locked
    for why in REASONS_TO_STAY:
        if reason := why(post):
            return reason
    # A prompt that is secret from a player must not explain itself to them.
    if access.readable(Prompt).filter(topic=post.key, closed_by=None).exists():
        return _("This post is waiting for an answer. Until then it keeps its readers and its scene.")
    return ""


def refuse_if(reason: str) -> None:
    if reason:
        raise Refused(reason)
