"""A form's field for a point on the map."""

import re
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from rolnegro.maps.drawing.paths import number, xy
from rolnegro.maps.drawing.words import whereabouts
from rolnegro.maps.layout import Layout, Point
from rolnegro.maps.limits import SHORTEST_SIDE
from rolnegro.maps.view import MapView

_NUMBER = r"-?\d{1,6}(?:\.\d{1,20})?"
_POINT = re.compile(rf"({_NUMBER}),({_NUMBER})")


def read_point(text: str) -> Point | None:
    """A point as `xy` writes it, such as `3.5,12`."""
    found = _POINT.fullmatch(text)
    return Point(round(float(found[1]), 2), round(float(found[2]), 2)) if found else None


def _with_its_scale(layout: Layout, point: Point) -> str:
    """A point and the width of its sheet, such as `3.5,12/20`. A draft may keep it while the GM changes the scale."""
    return f"{xy(point)}/{number(layout.width)}"


def _at_present_scale(layout: Layout, text: str) -> Point | None:
    """The same spot of the sheet, whatever its width was. A point with no width is taken as it is."""
    written, _slash, width = text.partition("/")
    point = read_point(written)
    if point is None or width in ("", number(layout.width)):
        return point
    if not re.fullmatch(_NUMBER, width) or float(width) < SHORTEST_SIDE:
        return None
    factor = layout.width / float(width)
    return Point(round(point.x * factor, 2), round(point.y * factor, 2))


class PointSelect(forms.Select):
    """The named places, and beside them whatever other point is chosen."""

    def __init__(self, layout: Layout, empty_label: object, attrs: dict[str, Any]) -> None:
        places = sorted(layout.places, key=lambda place: place.name.casefold())
        choices = [("", empty_label), *((_with_its_scale(layout, place.at), place.name) for place in places)]
        super().__init__({"data-tapped-label": _("The point marked on the map"), **attrs}, choices)
        self.layout = layout

    def optgroups(self, name: str, value: list[str], attrs: dict[str, Any] | None = None) -> Any:
        groups = super().optgroups(name, value, attrs)
        point = _at_present_scale(self.layout, value[0]) if value else None
        if point and not any(option["selected"] for _name, options, _index in groups for option in options):
            words = capfirst(whereabouts(self.layout, point)) or ""
            groups.append((None, [self.create_option(name, value[0], words, True, len(groups))], len(groups)))
        return groups


class PointField(forms.Field):
    """A list of the view's named places, which a tap on the map can also fill with any other point.

    It cleans to a `Point` on the sheet, or None. Whether one may go there is for the form to say.
    To join the two, include `maps/drawing/map.html` with `map_field` as this field's id. A tap fires its `change`.
    """

    default_error_messages = {
        "invalid": _("Tap a point on the map, or choose a named place."),
        "required": _("Tap a point on the map, or choose a named place."),
        "outside": _("That point is outside the map."),
    }

    def __init__(
        self, view: MapView, *, empty_label: object = "—", attrs: dict[str, Any] | None = None, **kwargs: Any
    ) -> None:
        super().__init__(widget=PointSelect(view.layout, empty_label, attrs or {}), **kwargs)
        self.layout = view.layout

    def prepare_value(self, value: Any) -> Any:
        point = _at_present_scale(self.layout, value) if isinstance(value, str) else value
        return _with_its_scale(self.layout, point) if point else value

    def to_python(self, value: Any) -> Point | None:
        if value in self.empty_values:
            return None
        point = _at_present_scale(self.layout, str(self.prepare_value(value)))
        if point is None:
            raise forms.ValidationError(self.error_messages["invalid"], "invalid")
        if place := next((one for one in self.layout.places if xy(one.at) == xy(point)), None):
            return place.at
        if not (on_the_sheet := onto_the_sheet(self.layout, point)):
            raise forms.ValidationError(self.error_messages["outside"], "outside")
        return on_the_sheet


def onto_the_sheet(layout: Layout, point: Point) -> Point | None:
    """The point, unless it is outside. One on the edge may have been rounded to just beyond it."""
    inside = Point(min(point.x, layout.width), min(point.y, layout.height))
    is_near = max(point.x - inside.x, point.y - inside.y) <= 0.01
    return inside if is_near and layout.has(inside) else None
