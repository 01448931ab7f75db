"""The seat switcher's contents. The settings install this context processor in the demo alone."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Membership, Role
from rolnegro.characters.audiences import Reader
from rolnegro.demo.people import Person
from rolnegro.demo.story.cast import AT_HAND, EVERYONE, NEWCOMER
from rolnegro.scenes.queries import owed_in_campaign


@dataclass(frozen=True)
class Seat:
    person: Person
    is_current: bool
    is_awaited: bool

    @property
    def name(self) -> str:
        return self.person.character or (_("Director") if self.person.role == Role.GM else _("Spectator"))

    @property
    def is_shown(self) -> bool:
        """A phone has no room for all: the rest are folded away."""
        return self.person in AT_HAND or self.is_awaited


@dataclass(frozen=True)
class Switcher:
    """`page` is where to come back to, or empty to go wherever the new seat is wanted."""

    shown: list[Seat]
    folded: list[Seat]
    page: str
    newcomer: Person = NEWCOMER

    @property
    def folded_current(self) -> Seat | None:
        return next((seat for seat in self.folded if seat.is_current), None)


def demo_seats(request: HttpRequest) -> dict[str, Any]:
    # Lazy, because a poll renders no masthead.
    return {"demo_seats": SimpleLazyObject(lambda: _switcher(request))}


def _switcher(request: HttpRequest) -> Switcher:
    members = Membership.objects.filter(active=True).select_related("campaign", "user")
    awaited = {one.user.username for one in members if one.user and owed_in_campaign(Reader(one))}
    seats = [
        Seat(person, person.username == request.user.get_username(), person.username in awaited)
        for person in dict.fromkeys((*AT_HAND, *EVERYONE))
    ]
    shown = [seat for seat in seats if seat.is_shown]
    return Switcher(shown, [seat for seat in seats if not seat.is_shown], _page(request))


def _page(request: HttpRequest) -> str:
    """Someone who is signing in goes on to the page that they asked for, unless it was the front door."""
    if request.user.is_authenticated:
        return request.get_full_path()
    wanted = request.GET.get("next", "")
    return "" if wanted == reverse("home") else wanted
