"""Notices that hold a writer's words, such as a vote's question. They count as story, and not as play."""

from html import escape

from django.db.models import Q

from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.notices import NOTICE


def is_worded(post: Post) -> bool:
    return bool((kind := post.notice_kind) and kind.words)


def notice_words(post: Post) -> str:
    """The words of a post's notice, as markup. They go when the post is deleted."""
    kind = post.notice_kind
    if kind is None or kind.words is None or post.removed:
        return ""
    return f"<p>{escape(kind.words(post.notice), quote=False)}</p>"


def with_notice_words() -> Q:
    """The posts that have `notice_words`."""
    codes = [code for code, kind in NOTICE.kinds.items() if kind.words]
    return Q(stored_notice__data__code__in=codes, removed="")
