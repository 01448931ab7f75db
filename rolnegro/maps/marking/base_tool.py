"""A tool of the marking page: a form that takes the points tapped on the map, and whatever else it asks."""

from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from rolnegro.campaigns.write_path import Submission
from rolnegro.maps.drawing.fields import onto_the_sheet, read_point
from rolnegro.maps.drawing.paths import xy
from rolnegro.maps.layout import Point
from rolnegro.maps.view import MapView
from rolnegro.scenes.access import Access

MOST_POINTS = 60
TYPED_REACH = 0.05


class Tool(forms.Form):
    """Subclass it, and add it to `TOOLS`. To let its change be undone, add its action's verb to `UNDOABLE`."""

    code: ClassVar[str]
    label: ClassVar[Promise | str]
    hint: ClassVar[Promise | str]
    verb: ClassVar[Promise | str]
    order: ClassVar[int]
    fewest: ClassVar[int] = 0
    most: ClassVar[int] = 0
    """How many points it takes."""
    shape: ClassVar[str] = ""
    """How the points are joined as they are tapped: as a "line", as an "area" like `snapping.outline`, or not."""
    drawing: ClassVar[str] = "maps/drawing/map.html"
    """A template that extends this one can draw over the map. It gets the tool as `form`."""
    other_buttons: ClassVar[dict[str, Promise | str]] = {}
    """More verbs, by the value that each sends as `button`."""

    points = forms.CharField(
        label=gettext_lazy("Points"),
        help_text=gettext_lazy("In metres from the top left corner, across and then down: 2,3 10.5,3"),
        required=False,
    )
    reach = forms.FloatField(required=False, min_value=0, widget=forms.HiddenInput)
    drawn_width = forms.FloatField(required=False, widget=forms.HiddenInput)

    def __init__(self, access: Access, view: MapView, data: QueryDict | None = None) -> None:
        self.access, self.view, self.layout = access, view, view.layout
        self.where = (view.scene_key, view.map_key)
        super().__init__(data and self._at_present_scale(data), initial={"drawn_width": view.layout.width})
        attrs = {"data-shape": self.shape, "data-most": self.most, "autocomplete": "off"}
        self.fields["points"].widget.attrs.update(attrs)
        self.prepare()

    def prepare(self) -> None:
        """Fill in the choices that depend on the map."""

    def send(self, sent: Submission) -> str:
        raise NotImplementedError

    @property
    def tapped(self) -> list[Point]:
        return list(self.cleaned_data.get("points", ()))

    @property
    def within(self) -> float:
        """The metres by which a tap may have missed."""
        return float(self.cleaned_data.get("reach") or TYPED_REACH)

    @property
    def button(self) -> str:
        return str(self.data.get("button", ""))

    def own_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name != "points"]

    def clean_points(self) -> list[Point]:
        points: list[Point] = []
        for text in self.cleaned_data["points"].split():
            if (typed := read_point(text)) is None:
                raise forms.ValidationError(
                    _("“%(text)s” is not a point. Write one like 10.5,3.") % {"text": text[:30]}
                )
            if (point := onto_the_sheet(self.layout, typed)) is None:
                raise forms.ValidationError(_("That point is outside the map."))
            if point not in points[-1:]:
                points.append(point)
        if len(points) < self.fewest:
            few = ngettext("Tap %(count)d point on the map.", "Tap %(count)d points on the map.", self.fewest)
            raise forms.ValidationError(few % {"count": self.fewest})
        if len(points) > self.most:
            many = ngettext(
                "This takes %(count)d point at most.", "This takes %(count)d points at most.", self.most
            )
            raise forms.ValidationError(many % {"count": self.most})
        return points

    def _at_present_scale(self, data: QueryDict) -> Any:
        """The points of a page that was drawn before a change of scale still mean the same spots of the picture."""
        data = data.copy()
        try:
            drawn = forms.FloatField(min_value=0.01).clean(data.get("drawn_width"))
        except forms.ValidationError:
            drawn = self.layout.width
        factor = self.layout.width / drawn
        points = [read_point(text) for text in data.get("points", "").split()]
        if factor != 1 and all(points):
            data["points"] = " ".join(xy(Point(one.x * factor, one.y * factor)) for one in points if one)
            data["reach"] = ""
        data["drawn_width"] = str(self.layout.width)
        return data


TOOLS: list[type[Tool]] = []
