"""Who reads a post, by name."""

from django.utils.translation import gettext as _

from rolnegro.characters.audiences import address_of
from rolnegro.characters.models import Reach
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post, Removal
from rolnegro.scenes.readership import members_reading, witnesses


def word_readers(access: Access, post: Post) -> list[str]:
    """The names of a post's readers. Someone who has left the scene does not learn who came after."""
    if post.removed == Removal.WHOLE:
        return [_("the GM")]
    scene, for_everyone = access.scene, post.reach == Reach.EVERYONE
    is_watched = for_everyone and scene.open_to_spectators
    if for_everyone and scene.open_to_members:
        names = [_("all the players")]
    elif for_everyone and not access.is_present:
        names = [_("everyone who was in the scene")]
    elif post.reach == Reach.NAMED and post.moved and not access.is_present:
        names = [_("those of its recipients who can open the scene")]
    else:
        names = _by_name(access, post, is_watched=is_watched)
    return [*names, *([_("the spectators")] if is_watched else []), _("the GM")]


def _by_name(access: Access, post: Post, *, is_watched: bool) -> list[str]:
    """The characters whose players read it, and then its author, unless they are counted already."""
    reading, author = members_reading(post), post.author
    addressed = witnesses(access.scene, address_of(post), post.sequence).exclude(player=None).order_by("pk")
    characters = [one for one in addressed if one.player_id in reading or not access.is_present]
    names = [access.reader.name_of(one) for one in characters]
    if post.guest and post.guest.pk in reading:
        names.append(str(post.guest))
    is_counted = author.is_gm or (author.is_spectator and is_watched)
    if author.pk in reading and not is_counted and all(one.player_id != author.pk for one in characters):
        names.append(str(author))
    return names
