"""Tags and filters that draw cards, and what they do."""

from django import template

from rolnegro.scenes.models import Post
from rolnegro.scenes.notices import CardsPlayed
from rolnegro.web.wording.card_rules import word_points, word_rule
from rolnegro.web.wording.played import word_played

register = template.Library()
register.simple_tag(word_points)
register.filter(word_rule)
register.filter(word_played)


@register.filter
def cards_played(post: Post) -> list[tuple[CardsPlayed, bool]]:
    """What the reader is told that cards did in this post, and whether it is told in private."""
    asides = [(one.secret, one.reach != post.reach) for one in getattr(post, "readable_asides", ())]
    return [(secret, private) for secret, private in asides if isinstance(secret, CardsPlayed)]
