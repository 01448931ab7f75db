"""The seat switcher's contents. The settings install this context processor in the demo alone."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Membership, Role
from rolnegro.characters.audiences import Reader
from rolnegro.demo.invitation import SUGGESTIONS, Suggestion
from rolnegro.demo.people import Person
from rolnegro.demo.story import cast
from rolnegro.scenes.access import access_to_all_scenes
from rolnegro.scenes.models import Scene
from rolnegro.scenes.unread import news


@dataclass(frozen=True)
class Venue:
    """A scene with an encounter under way, and who plays there."""

    label: StrOrPromise
    scene: str
    people: tuple[Person, ...]


TRAM = Venue(gettext_lazy("Tram"), cast.TRAM_SCENE, cast.ABOARD)
VENUES = (
    TRAM,
    Venue(gettext_lazy("Gunfight"), cast.GUNFIGHT_SCENE, cast.IN_THE_GUNFIGHT),
    Venue(gettext_lazy("Chase"), cast.CHASE_SCENE, cast.IN_THE_TAXI),
)


@dataclass(frozen=True)
class SeatButton:
    person: Person
    is_current: bool
    is_awaited: bool

    @property
    def name(self) -> str:
        return self.person.character or (_("Director") if self.person.role == Role.GM else _("Spectator"))


@dataclass(frozen=True)
class Switcher:
    """The row of seats at the top of a page. A phone has room for the GM and one venue, so the rest fold away.

    `page` is where to come back to, or empty to go wherever the new seat is wanted.
    """

    shown: list[SeatButton]
    elsewhere: list[tuple[Venue, list[SeatButton]]]
    spectator: SeatButton
    page: str
    suggestions: tuple[Suggestion, ...] = SUGGESTIONS

    @property
    def is_awaited_elsewhere(self) -> bool:
        return any(seat.is_awaited for _venue, seats in self.elsewhere for seat in seats)


def demo_seats(request: HttpRequest) -> dict[str, Any]:
    # Lazy, because a poll renders no masthead.
    return {"demo_seats": SimpleLazyObject(lambda: _switcher(request))}


def _switcher(request: HttpRequest) -> Switcher:
    members = Membership.objects.filter(active=True).select_related("campaign", "user")
    awaited = {
        one.user.username for one in members if one.user and news.owed(access_to_all_scenes(Reader(one)))
    }
    username = request.user.get_username()
    seats = {one: SeatButton(one, one.username == username, one.username in awaited) for one in cast.EVERYONE}
    here = _venue(request)
    return Switcher(
        [seats[one] for one in (cast.DIRECTOR, *here.people)],
        [(venue, [seats[one] for one in venue.people]) for venue in VENUES if venue is not here],
        seats[cast.SPECTATOR],
        _page(request),
    )


def _venue(request: HttpRequest) -> Venue:
    """A player's venue is where their character is. Anyone else's is the scene that they read, or the tram."""
    for venue in VENUES:
        if any(person.username == request.user.get_username() for person in venue.people):
            return venue
    by_scene = {venue.scene: venue for venue in VENUES}
    scenes = Scene.objects.filter(title__in=by_scene).values_list("key", "title")
    return next((by_scene[title] for key, title in scenes if key in request.get_full_path()), TRAM)


def _page(request: HttpRequest) -> str:
    """The page to open after changing seats: this one or, when signing in, the one asked for, unless it is home."""
    if request.user.is_authenticated:
        return request.get_full_path()
    wanted = request.GET.get("next", "")
    return "" if wanted == reverse("home") else wanted
