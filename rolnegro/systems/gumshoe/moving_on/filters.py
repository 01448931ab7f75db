"""Filters that tell how the story moved on."""

from rolnegro.common.templating import add_filters, template_filter
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.asides import secrets_in
from rolnegro.systems.gumshoe.moving_on.notices import Underwent
from rolnegro.systems.gumshoe.moving_on.wording import word_announcement, word_occasion, word_overdue
from rolnegro.systems.gumshoe.sheets.wording import word_effect

add_filters(word_announcement, word_effect, word_occasion, word_overdue)


@template_filter
def undergone(post: Post) -> list[Underwent]:
    """What the reader is told that the occasion did, and to whom."""
    return secrets_in(post, Underwent)
