"""The notification that a player has left the table. It lasts while their character is still with the GM."""

from collections.abc import Collection, Iterable

from django.db.models import F
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.models import Action
from rolnegro.notifications.character_news import CharacterNews

VERB = "member.leave"


def _left_behind(departures: Collection[str]) -> Iterable[tuple[str, int]]:
    """Each departure, with each character that last changed hands at that moment."""
    return (
        Action.objects.filter(verb=VERB, result__in=departures, campaign__characters__missed_until=F("at"))
        .order_by("pk", "campaign__characters")
        .values_list("result", "campaign__characters")
    )


LEFT = CharacterNews(
    VERB, _("The player of %(name)s has left the table"), _left_behind, "main", is_for_gms=True
)
