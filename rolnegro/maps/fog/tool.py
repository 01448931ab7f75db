"""The marking page's tool for clearing fog, and for covering it again."""

from hashlib import sha256

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.namesakes import names_of_the_played
from rolnegro.common.forms.choices import ManyOf, offer
from rolnegro.common.refusals import Refused
from rolnegro.maps.areas import Area, joined, square_metres
from rolnegro.maps.clipping import is_cleared
from rolnegro.maps.drawing.fields import PointField
from rolnegro.maps.fog import actions
from rolnegro.maps.fog.clearing import whole
from rolnegro.maps.fog.rooms import room_at
from rolnegro.maps.marking.base_tool import MOST_POINTS, Tool
from rolnegro.maps.marking.snapping import outline


class FogTool(Tool):
    code, label, verb, order = "fog", _("Fog"), _("Clear the fog"), 20
    hint = _("Tap once inside a room, twice for the opposite corners of a box, or at each corner of a shape.")
    most, shape = MOST_POINTS, "area"
    drawing = "maps/fog/tool.html"
    other_buttons = {
        "cover": _("Cover with fog"),
        "clear_all": _("Clear it all"),
        "cover_all": _("Cover it all"),
    }

    characters = ManyOf(
        label=_("Only for these characters"),
        help_text=_("Tick nobody, and it is for everyone."),
        required=False,
    )
    agreed = forms.CharField(required=False, widget=forms.HiddenInput({"form": "marking-form"}))

    proposed: Area = ()
    """What the GM is asked to look at before it is cleared."""

    def prepare(self) -> None:
        self.names = names_of_the_played(self.access.reader.campaign)
        offer(self, "characters", self.names.items())
        if self.layout.places:
            self.fields["room"] = PointField(self.view, label=_("Or the room that has"), required=False)
            self.order_fields(["room"])

    def send(self, sent: Submission) -> str:
        area, characters = self._area(), self.cleaned_data["characters"]
        if self.button.startswith("cover"):
            return actions.cover(sent, *self.where, area, characters)
        # After a room was outlined, a tap meant for another room makes a box of the two points.
        is_traced = len(self.tapped) > 1 and not (self.button or self.cleaned_data["agreed"])
        if self.view.is_shown and self.view.clearings is not None and not is_traced:
            self._require_a_look_at(area)
        return actions.clear(sent, *self.where, area, characters)

    @property
    def clearings(self) -> list[dict[str, object]]:
        """Who sees what, in words."""
        return [
            {
                "for_everyone": not one.characters,
                "names": [self.names[key] for key in one.characters if key in self.names],
                "size": round(sum(map(square_metres, joined((one.area,))))),
                "places": [place.name for place in self.layout.places if is_cleared(place.at, one.area)],
            }
            for one in self.view.clearings or ()
        ]

    def _area(self) -> Area:
        if self.button.endswith("_all"):
            return whole(self.layout)
        room = self.cleaned_data.get("room")
        if not (room or self.tapped):
            raise Refused(str(_("Tap a room, or the corners of an area.")))
        if room and self.tapped:
            raise Refused(str(_("Tap the map or choose a room, but not both.")))
        points = [room] if room else self.tapped
        if len(points) > 1:
            area, why_not = joined(((outline(points),),)), _("Those points enclose nothing.")
        else:
            area, why_not = room_at(self.layout, points[0]), _("That point is on a wall. Tap further inside.")
        if not area:
            raise Refused(str(why_not))
        return area

    def _require_a_look_at(self, area: Area) -> None:
        """A gap in a wall can make a room of half the map, and what the players have seen cannot be unseen."""
        digest = sha256(repr(area).encode()).hexdigest()[:16]
        if self.cleaned_data["agreed"] != digest:
            self.proposed, self.data["agreed"] = area, digest  # type: ignore[index]
            message = _("Check what is outlined on the map. To clear all of it, press the same button again.")
            raise Refused(str(message))
