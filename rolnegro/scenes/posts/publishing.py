"""What must follow whenever a post gets new words, or new readers."""

from collections.abc import Collection, Iterable

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import Reader
from rolnegro.images.markup import allowed_images, showing_only
from rolnegro.scenes.images import may_see
from rolnegro.scenes.models import Post, Unread
from rolnegro.scenes.posts.mentions import members_named, note_mentions
from rolnegro.scenes.readership import members_reading
from rolnegro.scenes.word_index import index


def words_changed(act: Act, post: Post, *, is_new: bool = False) -> None:
    """Updates the index, the images and the mentions of a post that was saved with new words, or with none."""
    index.update(act.campaign.pk, post, is_new=is_new)
    _show_images(act, post, is_new=is_new)
    earlier = post.stored_mentions
    note_mentions(act.campaign, [post], Reader(act.actor))
    if post.stored_mentions != earlier:
        post.save(update_fields=["stored_mentions"])
    if not is_new:
        mark_mentions(post, post.unread.values_list("member", flat=True))


def mark_mentions(post: Post, members: Iterable[int]) -> None:
    """Says again, in the unread marks of the members with these ids, whether the post mentions them."""
    marks = post.unread.filter(member__in=members)
    marks.update(mentioned=False)
    marks.filter(member__in=members_named(post)).update(mentioned=True)


def readers_changed(act: Act, post: Post, former: Collection[int] = (), *, is_plain: bool = False) -> None:
    """Marks a post as unread for all who read it now, but its sender and the `former` readers with these ids."""
    knowing = [*former] if act.action.automatic else [act.actor.pk, *former]
    mark_unread_for(
        act, post, [one for one in members_reading(post) if one not in knowing], is_plain=is_plain
    )


def mark_unread_for(act: Act, post: Post, members: Iterable[int], *, is_plain: bool = False) -> None:
    """Marks a post as unread for the members with these ids. One that `is_plain` is known to have no passage."""
    named = members_named(post, is_plain=is_plain)
    unread = [
        Unread(member_id=one, post=post, since=act.action.at, mentioned=one in named) for one in members
    ]
    # A mark left from a time when they could read it starts again, or a page drawn in between would clear it.
    Unread.objects.bulk_create(
        unread, update_conflicts=True, update_fields=["since", "mentioned"], unique_fields=["member", "post"]
    )


def _show_images(act: Act, post: Post, *, is_new: bool) -> None:
    """A post shows only what it showed before, or what its writer may see."""
    had = set() if is_new else set(post.images.all())
    writer, words = Reader(act.actor), (post.body, post.notes)
    images = allowed_images(
        act.campaign, "".join(words), lambda image: image in had or may_see(writer, image)
    )
    if images or had:
        post.images.set(images)
    post.body, post.notes = (showing_only(one, images) for one in words)
    if (post.body, post.notes) != words:
        post.save(update_fields=["body", "notes"])
