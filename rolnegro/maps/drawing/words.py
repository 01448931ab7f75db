"""A map in words, for whoever does not see its drawing. Distances are in a straight line, and north is up."""

from dataclasses import dataclass
from math import atan2, pi

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from rolnegro.maps.drawing.paths import length, middle
from rolnegro.maps.layout import Door, Layout, Point
from rolnegro.maps.view import MapView, ShownToken

AT_A_PLACE = 0.75
"""Metres within which something is said to be at a place."""
COMPASS = (
    pgettext_lazy("compass", "east"),
    pgettext_lazy("compass", "south-east"),
    pgettext_lazy("compass", "south"),
    pgettext_lazy("compass", "south-west"),
    pgettext_lazy("compass", "west"),
    pgettext_lazy("compass", "north-west"),
    pgettext_lazy("compass", "north"),
    pgettext_lazy("compass", "north-east"),
)
DOORS = {True: gettext_lazy("Open door"), False: gettext_lazy("Closed door")}


@dataclass(frozen=True)
class Line:
    name: str
    where: str


def metres(distance: float) -> str:
    """To the half metre nearby, and further off to the metre."""
    rounded = round(distance * 2) / 2 if distance < 10 else round(distance)
    return str(number_format(rounded, decimal_pos=1 if rounded % 1 else 0))


def whereabouts(layout: Layout, point: Point) -> str:
    """Such as “3 m north of Entrance”, by the nearest named place."""
    if not layout.places:
        return _from_the_edges(point)
    nearest = min(layout.places, key=lambda place: length(place.at, point))
    return bearing(nearest.name, nearest.at, point)


def _from_the_edges(point: Point) -> str:
    parts = {"across": metres(point.x), "down": metres(point.y)}
    return _("%(across)s m from the west edge and %(down)s m from the north edge") % parts


def bearing(name: str, origin: Point, point: Point) -> str:
    distance = length(origin, point)
    if distance <= AT_A_PLACE:
        return _("by %(place)s") % {"place": name}
    direction = COMPASS[round(atan2(point.y - origin.y, point.x - origin.x) / (pi / 4)) % 8]
    parts = {"metres": metres(distance), "direction": direction, "place": name}
    return _("%(metres)s m %(direction)s of %(place)s") % parts


def word_door(layout: Layout, door: Door) -> str:
    return f"{DOORS[door.is_open]}, {whereabouts(layout, middle(door))}"


def in_words(view: MapView) -> list[tuple[str, list[Line]]]:
    """Headings with their lines. Each thing is also placed from the reader's own token, if they have one."""
    layout = view.layout
    own = next((token for token in view.tokens if token.is_own), None)

    def where(point: Point) -> str:
        by_place = whereabouts(layout, point)
        return f"{by_place}; {bearing(own.name, own.at, point)}" if own else by_place

    def of_token(token: ShownToken) -> Line:
        name = _("%(name)s (hidden)") % {"name": token.name} if token.hidden else token.name
        return Line(name, whereabouts(layout, token.at) if token is own else where(token.at))

    def of_place(point: Point) -> str:
        return bearing(own.name, own.at, point) if own else _from_the_edges(point)

    sections = [
        (_("Who is where"), [of_token(token) for token in view.tokens]),
        (_("Named places"), [Line(one.name, of_place(one.at)) for one in layout.places]),
        (_("Doors"), [Line(str(DOORS[one.is_open]), where(middle(one))) for one in layout.doors]),
        (_("Cover"), [Line(one.name, where(middle(one))) for one in layout.cover]),
    ]
    return [(heading, lines) for heading, lines in sections if lines]
