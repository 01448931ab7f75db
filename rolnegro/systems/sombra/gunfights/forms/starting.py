"""Starting a gunfight between two sides, or those of the chase before it. Others can join it later."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from chases.sides import GROUP, OPPOSITION, SIDES
from chases.view import ChaseView
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, offer
from rolnegro.common.forms.stories import StoryField
from rolnegro.common.keys import new_key
from rolnegro.scenes.access import Access
from rolnegro.systems.sombra.chases.wording.terms import word_side
from rolnegro.systems.sombra.gunfights.actions import Party
from rolnegro.systems.sombra.gunfights.forms.positions import PositionFields
from rolnegro.systems.sombra.gunfights.kind import GunfightKind
from rolnegro.systems.sombra.gunfights.recruiting import free_and_busy
from sombra.gunfight.ground import Position, Side

USUAL_DISTANCE = 10


@dataclass(frozen=True)
class SideFields:
    form: forms.Form
    prefix: str
    where: PositionFields

    @property
    def bound(self) -> list[forms.BoundField]:
        name, members, surprised = (self.form[self.prefix + one] for one in ("name", "members", "surprised"))
        return [name, members, *self.where.bound, surprised]

    def parties(self, hidden: list[str]) -> list[Party]:
        name, members, surprised = (
            self.form.cleaned_data[self.prefix + one] for one in ("name", "members", "surprised")
        )
        side = Side(new_key(), name, self.where.position())
        return [
            Party(side, [key for key in members if (key in hidden) == unseen], unseen, surprised)
            for unseen in (False, True)
        ]


class StartGunfightForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=120)
    hidden = ManyOf(
        label=_("Who starts hidden"),
        required=False,
        help_text=_("Tick them on their side too. Players learn of them only when you reveal them."),
    )
    body = StoryField(label=_("Set the scene"), help_text=_("Optional."))

    def __init__(self, seat: Access, *args: Any, after: ChaseView | None = None) -> None:
        """`after` a chase, its people start on the sides that they were on, however many."""
        super().__init__(*args)
        self.characters, self.busy = free_and_busy(seat, GunfightKind.code)
        self.initial["title"] = seat.scene.title
        offer(self, "hidden", named(one for one in self.characters if one.player_id is None))
        side_of = {one.key: GROUP for one in self.characters if one.player_id}
        if after:
            side_of = {one.key: one.side for one in after.riders.values()}
            self.initial["title"] = after.title
        self.sides = [
            self._side(seat, side, [key for key in side_of if side_of[key] == side])
            for side in SIDES
            if side in (GROUP, OPPOSITION, *side_of.values())
        ]

    def _side(self, seat: Access, side: str, members: list[str]) -> SideFields:
        prefix = {GROUP: "first_", OPPOSITION: "second_"}.get(side, f"side{side}_")
        at = USUAL_DISTANCE * SIDES.index(side)
        self.fields[f"{prefix}name"] = forms.CharField(
            label=_("Name of the side"), max_length=60, initial=word_side(side)
        )
        self.fields[f"{prefix}members"] = ManyOf(
            label=_("Who"), choices=named(self.characters), initial=members, required=False
        )
        self.fields[f"{prefix}surprised"] = forms.BooleanField(label=_("Taken by surprise"), required=False)
        return SideFields(self, prefix, PositionFields(self, seat.reader.member, Position(at), prefix))

    def clean(self) -> None:
        members = {
            name: set(self.cleaned_data[name])
            for name in (f"{side.prefix}members" for side in self.sides)
            if name in self.cleaned_data
        }
        fighting: set[str] = set()
        for name, keys in members.items():
            if keys & fighting:
                self.add_error(name, _("Nobody can be on both sides."))
            elif not keys and sum(map(bool, members.values())) < 2:
                self.add_error(name, self.fields[name].error_messages["required"])
            fighting |= keys
        if not self.errors and not set(self.cleaned_data.get("hidden", ())) <= fighting:
            self.add_error("hidden", _("Whoever starts hidden must be on one of the sides."))

    def parties(self) -> list[Party]:
        return [party for side in self.sides for party in side.parties(self.cleaned_data["hidden"])]
