"""All that `templates/maps/drawing/` draws of a view, with its numbers ready for SVG."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import copysign, cos, sin, sqrt
from typing import NamedTuple

from django.utils.text import Truncator

from rolnegro.maps.areas import joined, without
from rolnegro.maps.drawing import paths
from rolnegro.maps.drawing.labels import Box, Label, Named, place_labels, width_of
from rolnegro.maps.drawing.paths import number, xy
from rolnegro.maps.fog.clearing import whole
from rolnegro.maps.layout import Point
from rolnegro.maps.pictures.serving import address
from rolnegro.maps.view import MapView, ShownToken

PHONE = (320, 380)
"""The pixels that a whole map has on a phone. Tokens and names are sized for that."""
MARGIN = 10
LONGEST_NAME = 20
TOKEN_RADIUS = 9
PLACE_RADIUS = 4
RULERS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000)
GOLDEN_ANGLE = 2.4


class Thing(NamedTuple):
    kind: str
    name: str
    at: Point
    radius: float
    token: ShownToken | None = None
    aside: tuple[float, float] = (0, 0)


@dataclass(frozen=True)
class Pin:
    """A token, a place or the name of some cover. It keeps its size on the screen as the map is enlarged."""

    kind: str
    token: ShownToken | None
    transform: str
    aside: str
    initials: str
    name: str
    name_at: str
    name_anchor: str
    name_zoom: int


class Drawing:
    def __init__(self, view: MapView) -> None:
        self.view = view
        self.layout = layout = view.layout
        self.pixel = max(layout.width / PHONE[0], layout.height / PHONE[1])
        self.width, self.height = number(layout.width), number(layout.height)

    @cached_property
    def _sheet(self) -> Box:
        """The map with its margin, in pixels. The ruler takes a second margin at the foot."""
        width, height = self.layout.width / self.pixel, self.layout.height / self.pixel
        return Box(-MARGIN, -MARGIN, width + MARGIN, height + MARGIN)

    @property
    def view_box(self) -> str:
        left, top, right, bottom = self._sheet
        return " ".join(number(one * self.pixel) for one in (left, top, right - left, bottom - top + MARGIN))

    @property
    def strokes(self) -> dict[str, str]:
        layout = self.layout
        return {
            "grid": paths.grid(layout),
            "walls": paths.segments(layout.walls),
            "cover": paths.segments(layout.cover),
            "closed": paths.segments(door for door in layout.doors if not door.is_open),
            "open": paths.swings(door for door in layout.doors if door.is_open),
        }

    @property
    def cleared(self) -> str:
        return paths.around(self.view.cleared or ())

    @property
    def picture(self) -> str:
        return address(self.view)

    @property
    def veils(self) -> dict[str, str]:
        """For a GM, the fog that lies over the map for `everyone`, and that which lies only for `some`."""
        if self.view.clearings is None:
            return {}
        for_anyone = joined(tuple(one.area for one in self.view.clearings))
        for_all = joined(tuple(one.area for one in self.view.clearings if not one.characters))
        veils = {"everyone": without(whole(self.layout), for_anyone), "some": without(for_anyone, for_all)}
        return {whom: paths.around(area) for whom, area in veils.items()}

    @property
    def ruler(self) -> dict[str, object]:
        metres = next((one for one in RULERS if one / self.pixel >= 28), RULERS[-1])
        y = self.layout.height + 1.2 * MARGIN * self.pixel
        end = Point(metres, y)
        return {"metres": metres, "path": paths.through((Point(0, y), end)), "transform": self._pinned(end)}

    @property
    def pins(self) -> list[Pin]:
        """In the order of drawing, which leaves the reader's own tokens on top."""
        things = [
            *self._tokens(),
            *(Thing("place", one.name, one.at, PLACE_RADIUS) for one in self.layout.places),
            *(Thing("cover", one.name, paths.middle(one), PLACE_RADIUS) for one in self.layout.cover),
        ]
        named = tuple(
            Named(_short(one.name), one.at.x / self.pixel, one.at.y / self.pixel, one.radius, one.aside)
            for one in things
        )
        pins = [
            Pin(
                thing.kind,
                thing.token,
                self._pinned(thing.at),
                xy(Point(*thing.aside)) if any(thing.aside) else "",
                _initials(thing.name) if thing.token else "",
                wanted.name if label else "",
                *(_anchored(label, wanted.name) if label else ("", "")),
                label.zoom if label else 0,
            )
            for thing, wanted, label in zip(things, named, place_labels(named, self._sheet), strict=True)
        ]
        return pins[::-1]

    def _tokens(self) -> list[Thing]:
        """Those who share a spot are drawn round it, each on a thread, so that all can be seen and tapped."""
        sharing: Counter[str] = Counter()
        things = []
        for token in sorted(self.view.tokens, key=lambda one: not one.is_own):
            earlier = sharing[xy(token.at)]
            sharing[xy(token.at)] += 1
            away, angle = 2.3 * TOKEN_RADIUS * sqrt(earlier), GOLDEN_ANGLE * earlier
            x, y = token.at.x / self.pixel, token.at.y / self.pixel
            right = min(max(away * cos(angle), -x), self._sheet.right - MARGIN - x)
            down = min(max(away * sin(angle), -y), self._sheet.bottom - MARGIN - y)
            things.append(Thing("token", token.name, token.at, TOKEN_RADIUS, token, (right, down)))
        return things

    def _pinned(self, point: Point) -> str:
        return f"translate({xy(point)}) scale({self.pixel:.4g})"


def _anchored(label: Label, name: str) -> tuple[str, str]:
    """A name to one side is fixed by its nearer end, since it is seldom as wide as the room that it was given."""
    if not label.right:
        return xy(Point(0, label.down)), "middle"
    nearer = label.right - copysign(width_of(name) / 2, label.right)
    return xy(Point(nearer, label.down)), "start" if label.right > 0 else "end"


def _short(name: str) -> str:
    return Truncator(name).chars(LONGEST_NAME) if len(name) > LONGEST_NAME else name


def _initials(name: str) -> str:
    """“Gr” for Greta, “MJ” for Marie Jane, and “P2” for Porteador 2."""
    first, *others = name.split() or [""]
    if not others:
        return first[:2].capitalize()
    return first[0].upper() + (others[-1][-2:] if others[-1].isdigit() else others[-1][0].upper())
