"""Which of the GM's characters the players of a scene have met."""

from django.db.models import Exists, OuterRef, QuerySet

from rolnegro.characters.models import Character, Reach
from rolnegro.prepared import prepared
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access, Vantage
from rolnegro.scenes.models import Place, Removal


def met(seat: Access) -> list[Character]:
    """The GM's characters who have spoken to the whole scene while the reader followed it.

    Taking one out of the cast ends that, until they appear again. The GM follows every scene throughout, and so
    gets those whom its players have met. A character who is `listed` is known to everyone, met or not.
    """
    return _met(vantage=seat.vantage) if seat.is_present else []


def at_hand(seat: Access) -> list[Character]:
    """Whom the reader can treat or oppose: the cast as they know it, and whomever else they have met here."""
    cast = queries.cast(seat)
    return [*cast, *(one for one in met(seat) if one not in cast)]


def in_plain_sight(seat: Access) -> list[Character]:
    """Whom the scene's players know to be there."""
    return [*(one for one in queries.cast(seat) if one.listed), *met(seat)]


@prepared
def _met(*, vantage: Vantage) -> QuerySet[Character]:
    left_since = Place.objects.filter(
        scene=vantage.scene_id, character=OuterRef("character"), reads_until__gte=OuterRef("sequence")
    )
    spoke = vantage.posts.filter(reach=Reach.EVERYONE).exclude(removed=Removal.WHOLE)
    has_spoken = Exists(spoke.filter(~Exists(left_since), character=OuterRef("pk")))
    the_gms = Character.objects.filter(
        campaign=vantage.clearance.campaign_id, player=None, status=Character.Status.APPROVED
    )
    return the_gms.filter(has_spoken).order_by("pk")
