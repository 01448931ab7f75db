"""Who reads a post, by name."""

from django.utils.translation import gettext as _

from rolnegro.characters.audiences import address_of
from rolnegro.characters.models import Reach
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post
from rolnegro.scenes.readership import witnesses


def word_readers(seat: Access, post: Post) -> list[str]:
    """Someone who has left the scene does not learn who came after."""
    scene, for_everyone = seat.scene, post.reach == Reach.EVERYONE
    if for_everyone and scene.open_to_members:
        names = [_("all the players")]
    elif for_everyone and not seat.is_present:
        names = [_("everyone who was in the scene")]
    else:
        known = witnesses(scene, address_of(post), post.sequence).order_by("pk")
        names = [one.name for one in known if one.player_id or (one.listed and not for_everyone)]
    watchers = [_("the spectators")] if for_everyone and scene.open_to_spectators else []
    return [*names, *watchers, _("the GM")]
