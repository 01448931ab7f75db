"""Changing a post's words, deleting them, and bringing them back."""

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import BLIND, Reader, address_of
from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.passages import passages_of
from rolnegro.common.richtext.plain import as_html
from rolnegro.scenes.models import Post, Removal
from rolnegro.scenes.passages.reading import has_words, to_edit
from rolnegro.scenes.passages.writing import rewrite_passages
from rolnegro.scenes.posts.amending import (
    carries_play,
    find_own,
    find_own_whole,
    refuse_if,
    version,
    why_locked,
)
from rolnegro.scenes.posts.attachments import what_stays
from rolnegro.scenes.posts.history import keep_words
from rolnegro.scenes.posts.notice_words import is_worded
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.posts.publishing import words_changed
from rolnegro.scenes.prompts.rows import close_needless


@action("post.edit")
def edit_post(act: Act, key: str, words: Words, seen: str) -> None:
    """Replaces a post's words, unless it has changed from `seen`, the `version` that the editor started from.

    Passages that the editor may not read stay as they are. A change to passages alone leaves the post's row untouched.
    """
    post, access = find_own_whole(Reader(act.actor), key)
    refuse_if(why_locked(access, post))
    if words.passages and not words:
        raise Refused(_("Besides the passages, write something that everyone reads."), field="body")
    if not words:
        raise Refused(_("An edit cannot leave the post empty. Delete it instead."), field="body")
    body, notes = as_html(words.body), as_html(words.notes)
    is_reworded, earlier_body = (body, notes) != (post.body, post.notes), post.body
    if not is_reworded and words.passages == passages_of(to_edit(access.reader, post)):
        return
    if seen != version(post):
        raise Refused(
            _(
                "Nothing was saved: this post or its readers changed while you were writing. "
                "Above is the post as it is now, and below is your text. Save again to replace it."
            )
        )
    if is_reworded:
        keep_words(act, post, address_of(post))
        post.edited_at = act.action.at
        _reword(act, post, body, notes)
    rewrite_passages(act, access, post, words.passages, earlier_body)


@action("post.delete")
def delete_post(act: Act, key: str) -> str:
    """Deletes a post, or only its words if it carries play. Gives the key of its scene."""
    post, access = find_own_whole(Reader(act.actor), key)
    refuse_if(why_locked(access, post))
    if carries_play(post) and not (has_words(post) or is_worded(post)):
        raise Refused(
            what_stays(post) or _("This post has no words to delete, and rolls and turns cannot be deleted.")
        )
    take_down(act, post)
    return access.scene.key


def take_down(act: Act, post: Post) -> None:
    """Deletes a post inside an action, whoever's it is."""
    keep_words(act, post, BLIND)
    post.removed = Removal.WORDS if carries_play(post) else Removal.WHOLE
    _reword(act, post, "", "")
    if is_worded(post):
        close_needless(act)


@action("post.restore", gm_only=True)
def restore_post(act: Act, key: str) -> None:
    """Puts a deleted post back as it was. The deletion leaves no version behind."""
    post, _access = find_own(Reader(act.actor), key)
    if not post.removed:
        return
    deleted = post.unfiltered_revisions.latest("pk")
    post.removed = Removal.NONE
    _reword(act, post, deleted.body, deleted.notes)
    deleted.delete()


def _reword(act: Act, post: Post, body: str, notes: str) -> None:
    post.body, post.notes, post.changed = body, notes, act.sequence
    post.save()
    words_changed(act, post)
