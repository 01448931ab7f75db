"""The buttons that change a post, on its own page."""

from typing import Any

from rolnegro.campaigns.models import Membership
from rolnegro.characters.audiences import EVERYONE
from rolnegro.common.templating import template_filter
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts import amending, reader_changes
from rolnegro.scenes.posts.widening import NOW


@template_filter
def amendments(access: Access, post: Post) -> dict[str, Any] | None:
    """What the reader may change in a post, if it is theirs. `reveal` is whom revealing it would tell, if anyone."""
    if access.reader.is_viewing_as or not amending.is_theirs(access.reader, post):
        return None
    fixed, reveal = amending.why_fixed(access, post), None
    if access.reader.is_gm and not fixed:
        reveal = reader_changes.between(post, reader_changes.altered(post, post.scene, EVERYONE, NOW))
    return {
        "locked": amending.why_locked(access, post),
        "fixed": fixed,
        "reveal": reveal if reveal and reveal.gain else None,
    }


@template_filter
def names(members: list[Membership]) -> list[str]:
    return [str(member) for member in members]
