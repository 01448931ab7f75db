"""The fields that say where a side, or one combatant, stands."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.models import Membership
from rolnegro.characters.models import Character
from rolnegro.common.forms.choices import OneOf
from rolnegro.common.wording.numbers import listed
from rolnegro.maps.drawing.fields import PointField
from rolnegro.maps.view import MapView
from rolnegro.systems.sombra.catalogue.queries import covers
from rolnegro.systems.sombra.gunfights.on_map.terrain import on_the_floor
from sombra.gear import Cover
from sombra.gunfight.positions import Position

FURTHEST = 5000
_KEEP = "keep"


class PositionFields:
    """The fields of one position, added to a form. They take a `prefix` if the form has more than one."""

    def __init__(self, form: forms.Form, gm: Membership, start: Position, prefix: str = "") -> None:
        self._form, self._prefix = form, prefix
        self._covers: dict[str, Cover] = {row.key: row.as_rule() for row in covers(gm)}
        # The cover in use is a copy, which may no longer be in the catalogue.
        if start.cover and start.cover not in self._covers.values():
            self._covers[_KEEP] = start.cover
        chosen = next((key for key, cover in self._covers.items() if cover == start.cover), "")
        fields: dict[str, forms.Field] = {
            "at": forms.IntegerField(
                label=_("Position, in metres"),
                help_text=_("Along one line: the distance between two people is the difference."),
                min_value=-FURTHEST,
                max_value=FURTHEST,
                initial=start.at,
            ),
            "cover": OneOf(
                label=_("Something to get behind"),
                choices=self._choices(),
                initial=chosen,
                required=False,
            ),
            "in_cover": forms.BooleanField(
                label=_("Already behind it"), initial=start.in_cover, required=False
            ),
            "crossing": forms.BooleanField(
                label=_("Moving across the line of fire"), initial=start.crossing, required=False
            ),
        }
        self._names = [prefix + name for name in fields]
        form.fields.update({prefix + name: field for name, field in fields.items()})

    @property
    def bound(self) -> list[forms.BoundField]:
        return [self._form[name] for name in self._names]

    def position(self) -> Position:
        at, key, in_cover, crossing = (self._form.cleaned_data[name] for name in self._names)
        cover = self._covers.get(key)
        return Position(at, cover, in_cover and cover is not None, crossing)

    def _choices(self) -> list[tuple[str, Any]]:
        def describe(cover: Cover) -> str:
            if cover.full:
                text = gettext("%(name)s: hides the whole body, stops %(points)d damage")
            else:
                text = gettext("%(name)s: hides half the body, stops %(points)d damage")
            return text % {"name": cover.name, "points": cover.resistance}

        return [
            ("", _("Nothing: in the open")),
            *((key, describe(cover)) for key, cover in self._covers.items()),
        ]


class ArrivalField:
    """The point on a map round which newcomers with no token stand, added to a form."""

    def __init__(self, form: forms.Form, view: MapView, prefix: str = "") -> None:
        self._form, self._view, self._name = form, view, f"{prefix}point"
        form.fields[self._name] = PointField(
            view,
            label=_("Where those with no token start"),
            help_text=_("Tap the map. Whoever has a token starts there, and hidden if it is."),
            required=False,
        )

    @property
    def bound(self) -> forms.BoundField:
        return self._form[self._name]

    def require_for(self, newcomers: Iterable[Character]) -> None:
        """Add an error if there is no point, and any of them has no token."""
        names = [one.name for one in newcomers if not self._view.token(one.key)]
        if names and not (self._form.cleaned_data.get(self._name) or self._name in self._form.errors):
            message = gettext("Tap the map or choose a place, for those with no token: %(names)s.")
            self._form.add_error(self._name, message % {"names": listed(names)})

    def position(self) -> Position:
        point = self._form.cleaned_data[self._name]
        return Position(point=point and on_the_floor(point))
