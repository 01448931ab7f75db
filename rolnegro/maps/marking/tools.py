"""The tools that draw on a map, measure it and erase from it."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.refusals import Refused
from rolnegro.maps.drawing.paths import length, middle, number
from rolnegro.maps.drawing.words import whereabouts, word_door
from rolnegro.maps.hooks import cover_kinds
from rolnegro.maps.layout import Cover, Door, Place, Point
from rolnegro.maps.marking import actions
from rolnegro.maps.marking.base_tool import MOST_POINTS, Tool
from rolnegro.maps.marking.editing import HAIR, mark_at
from rolnegro.maps.marking.snapping import outline, snap_box, snap_door, snap_line

LONGEST_NAME = 60


class MetresField(forms.FloatField):
    """A length, with a decimal point or a decimal comma: a phone's keyboard may offer either."""

    widget = forms.TextInput({"class": "short", "inputmode": "decimal", "autocomplete": "off"})

    def to_python(self, value: Any) -> Any:
        return super().to_python(value.replace(",", ".") if isinstance(value, str) else value)


def _require_apart(*points: Point) -> None:
    if max(length(points[0], one) for one in points) <= HAIR:
        raise Refused(str(_("Those points are too close together. Zoom in, and tap them again.")))


class ScaleTool(Tool):
    code, label, verb, order = "scale", pgettext_lazy("map", "Scale"), _("Set the scale"), 80
    hint = _("Tap both ends of something whose length you know. All the marks keep their places.")
    fewest, most, shape = 2, 2, "line"

    metres = MetresField(label=_("Its real length, in metres"), min_value=0.1, max_value=10_000)

    def send(self, sent: Submission) -> str:
        _require_apart(*self.tapped)
        return actions.rescale(sent, *self.where, self.cleaned_data["metres"] / length(*self.tapped))


class GridTool(Tool):
    code, label, verb, order = "grid", _("Grid"), _("Set the grid"), 81
    hint = _("A grid helps to judge distances, and walls snap to it. Leave this empty for no grid.")

    side = MetresField(label=_("A square's side, in metres"), required=False, min_value=0.1, max_value=1000)

    def prepare(self) -> None:
        self.initial["side"] = self.layout.grid and number(self.layout.grid)

    def send(self, sent: Submission) -> str:
        return actions.set_grid(sent, *self.where, self.cleaned_data["side"])


class RoomTool(Tool):
    code, label, verb, order = "room", _("Room"), _("Add the room"), 10
    hint = _("Tap two opposite corners. For another shape, tap each corner in turn.")
    fewest, most, shape = 2, MOST_POINTS, "area"

    def send(self, sent: Submission) -> str:
        snap = snap_box if len(self.tapped) == 2 else snap_line
        corners = snap(self.layout, self.tapped, self.within)
        _require_apart(*corners)
        return actions.add_walls(sent, *self.where, [*outline(corners), corners[0]])


class WallTool(Tool):
    code, label, verb, order = "wall", _("Wall"), _("Add the wall"), 11
    hint = _("Tap where it starts, each bend, and where it ends. It joins any wall that you tap near.")
    fewest, most, shape = 2, MOST_POINTS, "line"

    def send(self, sent: Submission) -> str:
        points = snap_line(self.layout, self.tapped, self.within)
        _require_apart(*points)
        return actions.add_walls(sent, *self.where, points)


class DoorTool(Tool):
    code, label, verb, order = "door", _("Door"), _("Add the door"), 12
    hint = _("Tap both its ends. On a wall, it opens its own gap. It starts closed.")
    fewest, most, shape = 2, 2, "line"

    def send(self, sent: Submission) -> str:
        start, end = self.tapped
        ends = snap_door(self.layout, start, end, self.within)
        _require_apart(*ends)
        return actions.add_door(sent, *self.where, *ends)


class CoverTool(Tool):
    code, label, verb, order = "cover", _("Cover"), _("Add the cover"), 13
    hint = _("Tap both ends of something to hide behind, such as a counter or a car.")
    fewest, most, shape = 2, 2, "line"

    kind = OneOf(label=_("Kind of cover"))
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME, required=False)

    def prepare(self) -> None:
        self.kinds = {kind.key: kind.name for kind in cover_kinds(self.access.reader.campaign)}
        if self.kinds:
            offer(self, "kind", list(self.kinds.items()))
            self.fields["name"].help_text = _("If you leave it empty, it is named after its kind.")
        else:
            del self.fields["kind"]
            self.fields["name"].required = True

    def send(self, sent: Submission) -> str:
        start, end = self.tapped
        _require_apart(start, end)
        kind = self.cleaned_data.get("kind", "")
        name = self.cleaned_data["name"] or self.kinds[kind]
        return actions.add_cover(sent, *self.where, start, end, name, kind)


class PlaceTool(Tool):
    code, label, verb, order = "place", pgettext_lazy("map", "Place"), _("Name the place"), 14
    hint = _(
        "Tap a spot and name it. Players can choose it from a list, and the map is put into words by it."
    )
    fewest, most = 1, 1

    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME)

    def send(self, sent: Submission) -> str:
        return actions.add_place(sent, *self.where, self.cleaned_data["name"], self.tapped[0])


class EraserTool(Tool):
    code, label, verb, order = "erase", _("Erase"), _("Erase the marks"), 90
    hint = _("Tap each wall, door, cover or named place to erase. A door leaves its gap.")
    most = MOST_POINTS

    chosen = OneOf(label=_("Or choose a mark"), required=False)

    def prepare(self) -> None:
        layout = self.layout
        places = [(one.key, one.name) for one in layout.places]
        cover = [(one.key, f"{one.name}, {whereabouts(layout, middle(one))}") for one in layout.cover]
        doors = [(one.key, word_door(layout, one)) for one in layout.doors]
        offer(self, "chosen", [("", "—"), *places, *cover, *doors])

    def send(self, sent: Submission) -> str:
        keyed: list[Place | Cover | Door] = [*self.layout.places, *self.layout.cover, *self.layout.doors]
        tapped = (mark_at([*keyed, *self.layout.walls], point, self.within) for point in self.tapped)
        marks = {*filter(None, tapped), *(one for one in keyed if one.key == self.cleaned_data["chosen"])}
        if not marks:
            raise Refused(str(_("There is no mark where you tapped. Tap closer, or choose one.")))
        return actions.erase(sent, *self.where, marks)
