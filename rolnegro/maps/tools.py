"""The map's rows in the composer: a player's move, and the GM's choice to show the map."""

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.maps.additions import MOVE_FIELD, SHOW_FIELD, Move, ShowTheMap, gone
from rolnegro.maps.drawing.fields import PointField
from rolnegro.maps.hooks import is_held
from rolnegro.maps.queries import present_map
from rolnegro.maps.view import MapView
from rolnegro.scenes.forms.composer_tools import ComposerTool
from rolnegro.scenes.posts.posting import Words

STAY = _("Stay put")


class _MapTool(ComposerTool):
    """It comes after the other tools, so that it joins whichever post gets the words."""

    order, has_a_tab = 90, False
    field_name: str

    @property
    def view(self) -> MapView | None:
        return present_map(self.access)

    def is_filled_in(self) -> bool:
        return bool(self.data.get(self.field_name))

    def check(self) -> None:
        """With no words the post would be a blank to whoever is not shown its map, and would give it away."""
        data = self.composer.cleaned_data
        if data.get(self.field_name) and "body" in data and not Words(data["body"], data.get("notes", "")):
            self.composer.add_error("body", _("Write a few words for everyone, to go with the map."))


class MoveTool(_MapTool):
    code, template, field_name = "move", "maps/move.html", MOVE_FIELD

    @property
    def is_offered(self) -> bool:
        own = {token.key for token in self.view.tokens if token.is_own} if self.view else set()
        return any(one.key in own for one in self.speakers) and not is_held(self.access)

    def prepare(self) -> None:
        if self.access.reader.is_gm:
            return
        if self.view:
            self.fields[MOVE_FIELD] = PointField(
                self.view, label=_("Move to"), empty_label=STAY, required=False
            )
        elif self.is_filled_in():
            self.fields[MOVE_FIELD] = forms.ChoiceField(
                label=_("Move to"),
                choices=[("", STAY)],
                required=False,
                error_messages={"invalid_choice": gone()},
            )

    def additions(self) -> list[Move]:
        point = self.composer.cleaned_data.get(MOVE_FIELD)
        return [Move(point)] if point else []


class ShowTheMapTool(_MapTool):
    code, template, field_name = "map", "maps/show_with_the_post.html", SHOW_FIELD

    @property
    def is_offered(self) -> bool:
        return self.access.reader.is_gm and self.view is not None and self.view.is_shown

    def prepare(self) -> None:
        if self.access.reader.is_gm:
            self.fields[SHOW_FIELD] = forms.BooleanField(label=_("Show the map in this post"), required=False)

    def additions(self) -> list[ShowTheMap]:
        return [ShowTheMap()] if self.composer.cleaned_data.get(SHOW_FIELD) else []
