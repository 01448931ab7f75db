"""A map as one reader knows it. Every drawing, text, form and picture is made from one of these."""

from dataclasses import dataclass

from rolnegro.maps.areas import Area
from rolnegro.maps.clipping import is_cleared
from rolnegro.maps.layout import Layout, Point
from rolnegro.maps.state import Clearing


@dataclass(frozen=True, slots=True)
class ShownToken:
    """`is_own` is for a character whom the reader plays. Only they and a GM are shown one that is `hidden`."""

    key: str
    name: str
    at: Point
    is_character: bool
    is_own: bool
    hidden: bool


@dataclass(frozen=True)
class MapView:
    """Two maps that differ only in what a reader may not see give that reader equal views.

    `layout` has only what lies in `cleared`, the area that they see. That is None if they see it all.
    """

    campaign_key: str
    scene_key: str
    map_key: str
    title: str
    layout: Layout
    tokens: tuple[ShownToken, ...]
    cleared: Area | None
    is_shown: bool
    post_key: str = ""
    """The post that shows the map as it was then, if it is not the map as it is."""
    clearings: tuple[Clearing, ...] | None = None
    """For a GM alone, who sees through it, what is clear of the fog for the others. None if there is no fog."""

    @property
    def has_own_token(self) -> bool:
        return any(token.is_own for token in self.tokens)

    def sees(self, point: Point) -> bool:
        return self.layout.has(point) and (self.cleared is None or is_cleared(point, self.cleared))

    def token(self, key: str) -> ShownToken | None:
        return next((one for one in self.tokens if one.key == key), None)
