"""The forms of the GM's page for a map. Each has `send`, which makes its action."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.characters.numbered_names import in_order
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.maps import actions
from rolnegro.maps.drawing.fields import PointField
from rolnegro.maps.drawing.paths import length, middle
from rolnegro.maps.layout import Door, Layout, Point
from rolnegro.maps.limits import LONGEST_LABEL, LONGEST_SIDE, SHORTEST_SIDE
from rolnegro.maps.queries import maps_to_reuse
from rolnegro.maps.view import MapView
from rolnegro.scenes.access import Access
from rolnegro.scenes.queries import cast

NEW = "new"
DOOR_WITHIN = 1.5
"""Metres from a door's ends within which a tap means that door."""


def _side(label: Any, initial: int) -> forms.FloatField:
    return forms.FloatField(label=label, min_value=SHORTEST_SIDE, max_value=LONGEST_SIDE, initial=initial)


class BlankSheetForm(forms.Form):
    title = forms.CharField(label=_("Name of the map"), max_length=120)
    width = _side(_("Width in metres"), 20)
    height = _side(_("Height in metres"), 15)
    has_grid = forms.BooleanField(label=_("With a grid of one metre"), required=False, initial=True)

    def __init__(self, access: Access, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"title": access.scene.title}, auto_id="id_blank_%s")
        self.access = access

    def send(self, sent: Submission) -> str:
        data = self.cleaned_data
        layout = Layout(data["width"], data["height"], grid=1.0 if data["has_grid"] else None)
        return actions.add_blank_sheet(sent, self.access.scene.key, data["title"], layout)


class ReuseForm(forms.Form):
    source = OneOf(label=_("Map"))

    def __init__(self, access: Access, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.access = access
        self.maps = [
            (one.key, one.title if one.title == one.scene.title else f"{one.title} ({one.scene.title})")
            for one in maps_to_reuse(access.reader)
        ]
        offer(self, "source", self.maps)

    def send(self, sent: Submission) -> str:
        return actions.reuse_map(sent, self.access.scene.key, self.cleaned_data["source"])


class RemovalForm(forms.Form):
    for_good = forms.BooleanField(
        label=_("Delete it for good"),
        help_text=_(
            "Only if no post shows it. Its marks are lost, and its picture stops counting in the quota."
        ),
        required=False,
    )

    def __init__(self, scene_key: str, map_key: str, data: QueryDict | None) -> None:
        super().__init__(data)
        self.keys = scene_key, map_key

    def send(self, sent: Submission) -> str:
        return actions.remove_map(sent, *self.keys, for_good=self.cleaned_data["for_good"])


class TokenChoice(forms.RadioSelect):
    """A tap on a token in the drawing chooses it here."""

    def __init__(self, view: MapView) -> None:
        super().__init__({"class": "flow"})
        self.hidden_keys = {token.key for token in view.tokens if token.hidden}

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"] |= {"data-token": value, "data-hidden": value in self.hidden_keys}
        return option


class BoardForm(forms.Form):
    """All that is done with a tap on the map. The button says what, as the value of `do`."""

    do = OneOf(choices=[(one, one) for one in ("place", "hide", "reveal", "remove", "open", "close")])
    token = OneOf(label=_("Token"), initial=NEW, required=False)
    character = OneOf(label=_("Character"), required=False)
    label = forms.CharField(label=_("Or a name for it"), max_length=LONGEST_LABEL, required=False)
    hidden = forms.BooleanField(label=_("Hidden from the players"), required=False)
    door = forms.CharField(required=False)

    def __init__(self, access: Access, view: MapView, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.view = view
        self.fields["at"] = PointField(view, label=_("Where"), required=False)
        hidden = _("%(name)s (hidden)")
        tokens = [(one.key, hidden % {"name": one.name} if one.hidden else one.name) for one in view.tokens]
        self.fields["token"].widget = TokenChoice(view)
        offer(self, "token", [(NEW, _("A new token")), *tokens])
        approved = access.reader.campaign.characters.filter(status=Character.Status.APPROVED)
        here = cast(access)
        characters = [*here, *(one for one in in_order(approved) if one not in here)]
        offer(self, "character", [("", "—"), *named([one for one in characters if not view.token(one.key)])])

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        is_new = data["token"] in (NEW, "")
        if data["do"] in ("open", "close"):
            self._choose_door()
        elif data["do"] != "place":
            if is_new:
                self.add_error("token", _("Choose a token that is on the map."))
        elif data["at"] is None:
            self.add_error("at", self.fields["at"].error_messages["required"])
        elif is_new and bool(data["character"]) == bool(data["label"]):
            self.add_error("label", _("Choose a character or write a name, but not both."))
        return data

    def _choose_door(self) -> None:
        data = self.cleaned_data
        if data["door"]:
            return
        if door := data["at"] and _door_at(self.view.layout, data["at"]):
            data["door"] = door.key
        else:
            self.add_error("at", _("Tap a door on the map, or choose one from the list."))

    def send(self, sent: Submission) -> str:
        data, keys = self.cleaned_data, (self.view.scene_key, self.view.map_key)
        match data["do"]:
            case "open" | "close":
                return actions.set_door(sent, *keys, data["door"], is_open=data["do"] == "open")
            case "hide" | "reveal":
                return actions.hide_token(sent, *keys, data["token"], hidden=data["do"] == "hide")
            case "remove":
                return actions.remove_token(sent, *keys, data["token"])
        if data["token"] in (NEW, ""):
            who = {name: data[name] for name in ("character", "label", "hidden")}
            return actions.add_token(sent, *keys, data["at"], **who)
        return actions.move_token(sent, *keys, data["token"], data["at"])


def _door_at(layout: Layout, point: Point) -> Door | None:
    def beyond_its_ends(door: Door) -> float:
        return length(middle(door), point) - length(door.start, door.end) / 2

    return min(
        (one for one in layout.doors if beyond_its_ends(one) <= DOOR_WITHIN),
        key=beyond_its_ends,
        default=None,
    )
