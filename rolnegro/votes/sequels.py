"""Posting what came of a vote."""

from rolnegro.campaigns.write_path import Act
from rolnegro.scenes.models import Post, Voice
from rolnegro.scenes.posts.notices import NOTICE, Told
from rolnegro.scenes.posts.publishing import readers_changed, words_changed

_WHO_READS = ("scene", "sequence", "author_id", "reach", "audience_id")


def add_sequel(act: Act, earlier: Post, notice: Told) -> Post:
    """Posts a notice for exactly the readers of an earlier post.

    One for everyone who is there now would tell the question to a newcomer who was not given the scene's past.
    """
    post = Post.unfiltered.create(
        voice=Voice.RULES,
        stored_notice=NOTICE.dump(notice),
        action=act.action,
        posted_at=act.action.at,
        automatic=act.action.automatic,
        changed=act.sequence,
        **{name: getattr(earlier, name) for name in _WHO_READS},
    )
    words_changed(act, post, is_new=True)
    readers_changed(act, post)
    return post
