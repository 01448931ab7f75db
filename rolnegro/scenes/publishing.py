"""What must follow whenever a post gets new words, or new readers."""

from collections.abc import Collection

from rolnegro.campaigns.write_path import Act
from rolnegro.richtext import image_keys
from rolnegro.scenes.models import Post, Unread
from rolnegro.scenes.readership import members_reading


def words_changed(act: Act, post: Post, *, is_new: bool = False) -> None:
    """The post is saved already, with its new words or with none."""
    keys = image_keys(post.body + post.notes)
    if keys or not is_new:
        post.images.set(act.campaign.images.filter(key__in=keys))


def readers_changed(act: Act, post: Post, former: Collection[int] = ()) -> None:
    """It is unread for all who read it now but the actor, and the `former` readers with these ids."""
    newcomers = members_reading(post).exclude(pk__in=[act.actor.pk, *former]).values_list("pk", flat=True)
    unread = [Unread(member_id=member, post=post, since=act.action.at) for member in newcomers]
    Unread.objects.bulk_create(unread, ignore_conflicts=True)
