"""Filters for imported posts."""

from collections.abc import Iterable

from django import template

from rolnegro.scenes.models import Post

register = template.Library()


@register.filter
def any_imported(posts: Iterable[Post]) -> bool:
    return any(post.imported for post in posts)
