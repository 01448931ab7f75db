"""Whom a post calls by name."""

from rolnegro.campaigns.models import Membership, Role
from rolnegro.characters.models import Character
from rolnegro.richtext import mentioned
from rolnegro.scenes.models import Post


def members_named(post: Post) -> set[int]:
    """The ids of those whose seat or character it mentions, whether or not they may read it."""
    words = post.body + post.notes
    if "@" not in words:
        return set()
    seats = Membership.objects.filter(campaign=post.scene.campaign_id, active=True)
    played = Character.objects.filter(
        player__in=seats.exclude(role=Role.SPECTATOR), status=Character.Status.APPROVED
    )
    names = [*seats.values_list("name", "pk"), *played.values_list("name", "player")]
    called = mentioned(words, [name for name, _member in names])
    return {member for name, member in names if name in called}
