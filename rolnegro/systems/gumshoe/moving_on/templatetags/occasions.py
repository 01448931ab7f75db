"""Filters that tell how the story moved on."""

from django import template

from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.asides import secrets_in
from rolnegro.systems.gumshoe.moving_on.notices import Underwent
from rolnegro.systems.gumshoe.moving_on.wording import word_announcement, word_occasion, word_overdue
from rolnegro.systems.gumshoe.sheets.wording import word_effect

register = template.Library()
register.filter(word_announcement)
register.filter(word_effect)
register.filter(word_occasion)
register.filter(word_overdue)


@register.filter
def undergone(post: Post) -> list[Underwent]:
    """What the reader is told that the occasion did, and to whom."""
    return secrets_in(post, Underwent)
