"""What must follow whenever a post gets new words, or new readers."""

from collections.abc import Collection

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import Reader
from rolnegro.images.markup import admitted, showing_only
from rolnegro.scenes.images import may_see
from rolnegro.scenes.models import Post, Unread
from rolnegro.scenes.readership import members_reading


def words_changed(act: Act, post: Post, *, is_new: bool = False) -> None:
    """The post is saved already, with its new words or with none."""
    _show_images(act, post, is_new=is_new)


def readers_changed(act: Act, post: Post, former: Collection[int] = ()) -> None:
    """It is unread for all who read it now but the actor, and the `former` readers with these ids."""
    newcomers = members_reading(post).exclude(pk__in=[act.actor.pk, *former]).values_list("pk", flat=True)
    unread = [Unread(member_id=member, post=post, since=act.action.at) for member in newcomers]
    Unread.objects.bulk_create(unread, ignore_conflicts=True)


def _show_images(act: Act, post: Post, *, is_new: bool) -> None:
    """A post shows only what it showed before, or what its writer may see."""
    had = set() if is_new else set(post.images.all())
    writer, words = Reader(act.actor), (post.body, post.notes)
    images = admitted(act.campaign, "".join(words), lambda image: image in had or may_see(writer, image))
    if images or had:
        post.images.set(images)
    post.body, post.notes = (showing_only(one, images) for one in words)
    if (post.body, post.notes) != words:
        post.save(update_fields=["body", "notes"])
