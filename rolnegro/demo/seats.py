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
from rolnegro.demo.story.cast import (
    ABOARD,
    DIRECTOR,
    EVERYONE,
    GUNFIGHT_SCENE,
    GUNFIGHTER,
    IN_THE_GUNFIGHT,
    NEWCOMER,
    SPECTATOR,
)
from rolnegro.scenes.models import Scene
from rolnegro.scenes.queries import owed_in_campaign


@dataclass(frozen=True)
class Seat:
    person: Person
    is_current: bool
    is_awaited: bool

    @property
    def name(self) -> str:
        return self.person.character or (_("Director") if self.person.role == Role.GM else _("Spectator"))


@dataclass(frozen=True)
class Switcher:
    """A phone has room for the GM and the seats of one fight. The other's, and the spectator, are folded away.

    `page` is where to come back to, or empty to go wherever the new seat is wanted.
    """

    shown: list[Seat]
    elsewhere: list[Seat]
    spectator: Seat
    at_the_gunfight: bool
    page: str
    newcomer: Person = NEWCOMER
    gunfighter: Person = GUNFIGHTER

    @property
    def is_awaited_elsewhere(self) -> bool:
        return any(seat.is_awaited for seat in self.elsewhere)


def demo_seats(request: HttpRequest) -> dict[str, Any]:
    # Lazy, because a poll renders no masthead.
    return {"demo_seats": SimpleLazyObject(lambda: _switcher(request))}


def _switcher(request: HttpRequest) -> Switcher:
    members = Membership.objects.filter(active=True).select_related("campaign", "user")
    awaited = {one.user.username for one in members if one.user and owed_in_campaign(Reader(one))}
    username = request.user.get_username()
    seats = {one: Seat(one, one.username == username, one.username in awaited) for one in EVERYONE}
    at_the_gunfight = _is_at_the_gunfight(request)
    here, there = (IN_THE_GUNFIGHT, ABOARD) if at_the_gunfight else (ABOARD, IN_THE_GUNFIGHT)
    return Switcher(
        [seats[one] for one in (DIRECTOR, *here)],
        [seats[one] for one in there],
        seats[SPECTATOR],
        at_the_gunfight,
        _page(request),
    )


def _is_at_the_gunfight(request: HttpRequest) -> bool:
    """A player is where their character is. Anyone else is in the scene that they are reading."""
    for person in (*ABOARD, *IN_THE_GUNFIGHT):
        if person.username == request.user.get_username():
            return person in IN_THE_GUNFIGHT
    keys = Scene.objects.filter(title=GUNFIGHT_SCENE).values_list("key", flat=True)
    return any(key in request.get_full_path() for key in keys)


def _page(request: HttpRequest) -> str:
    """Someone who is signing in goes on to the page that they asked for, unless it was the front door."""
    if request.user.is_authenticated:
        return request.get_full_path()
    wanted = request.GET.get("next", "")
    return "" if wanted == reverse("home") else wanted
