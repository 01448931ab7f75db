"""Starting a gunfight between two sides, or those of the chase before it. Others can join it later."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rolnegro.common.forms.stories import StoryField
from rolnegro.common.keys import new_key
from rolnegro.maps.queries import present_map
from rolnegro.scenes.access import Access
from rolnegro.systems.sombra.fighting.gang_picking import RecruitingForm, Roster, RosterField
from rolnegro.systems.sombra.fighting.lineups import StartingLineup, StartingSide
from rolnegro.systems.sombra.fighting.recruiting import free_and_busy
from rolnegro.systems.sombra.fighting.whereabouts import other_kinds_here
from rolnegro.systems.sombra.gunfights.actions import Party
from rolnegro.systems.sombra.gunfights.forms.positions import ArrivalField, PositionFields
from rolnegro.systems.sombra.gunfights.kind import GunfightKind
from sombra.gunfight.positions import Position, Side

USUAL_DISTANCE = 10


@dataclass(frozen=True)
class SideFields:
    form: forms.Form
    prefix: str
    where: PositionFields
    arrival: ArrivalField | None

    @property
    def bound(self) -> dict[str, forms.BoundField]:
        return {one: self.form[self.prefix + one] for one in ("name", "members", "surprised")}

    def parties(self, hidden: list[str], *, on_map: bool) -> list[Party]:
        name, members, surprised = (
            self.form.cleaned_data[self.prefix + one] for one in ("name", "members", "surprised")
        )
        side = Side(new_key(), name, (self.arrival if on_map and self.arrival else self.where).position())
        return [
            Party(side, [key for key in members if (key in hidden) == unseen], unseen, surprised)
            for unseen in (False, True)
        ]


class StartGunfightForm(RecruitingForm):
    title = forms.CharField(label=_("Title"), max_length=120)
    body = StoryField(label=_("Set the scene"), help_text=_("Optional."))

    def __init__(self, access: Access, *args: Any, after: StartingLineup | None = None) -> None:
        """`after` has the sides of the encounter that the gunfight carries on from, however many they are."""
        super().__init__(*args)
        characters, self.busy = free_and_busy(access, GunfightKind.code)
        self.roster = Roster(characters)
        self.in_the_way = other_kinds_here(access, GunfightKind.code)
        self.fields["hidden"] = RosterField(
            Roster(one for one in characters if one.player_id is None),
            label=_("Who starts hidden"),
            required=False,
            help_text=_("Tick them on their side too. Players learn of them only when you reveal them."),
        )
        self.map = present_map(access)
        if self.map:
            self.fields["on_map"] = forms.BooleanField(
                label=gettext("Fight on the map: %(title)s") % {"title": self.map.title},
                help_text="" if self.map.is_shown else _("The players will then be shown it."),
                initial=self.map.is_shown and not after,  # A chase has left that place behind.
                required=False,
            )
        lineup = after or self._usual_lineup(access)
        self.initial["title"] = lineup.title
        self.sides = [self._side(access, side) for side in lineup.sides]

    def pick(self, keys: Sequence[str]) -> None:
        """A new gang joins the opposition."""
        self.tick(f"{self.sides[1].prefix}members", keys)

    def _usual_lineup(self, access: Access) -> StartingLineup:
        sides = [
            StartingSide(1, gettext("The group"), self.roster.played),
            StartingSide(2, gettext("The opposition"), []),
        ]
        return StartingLineup(access.scene.title, sides)

    def _side(self, access: Access, side: StartingSide) -> SideFields:
        prefix = {1: "first_", 2: "second_"}.get(side.number, f"side{side.number}_")
        at = USUAL_DISTANCE * (side.number - 1)
        self.fields[f"{prefix}name"] = forms.CharField(
            label=_("Name of the side"), max_length=60, initial=side.name
        )
        self.fields[f"{prefix}members"] = RosterField(
            self.roster, side.members, label=_("Who"), required=False
        )
        self.fields[f"{prefix}surprised"] = forms.BooleanField(label=_("Taken by surprise"), required=False)
        where = PositionFields(self, access.reader.member, Position(at), prefix)
        return SideFields(self, prefix, where, ArrivalField(self, self.map, prefix) if self.map else None)

    @property
    def map_key(self) -> str:
        return self.map.map_key if self.map and self.cleaned_data.get("on_map") else ""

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
        for side in self.sides:
            if self.map_key and side.arrival:
                keys = members.get(f"{side.prefix}members", set())
                side.arrival.require_for(one for one in self.roster.characters if one.key in keys)
        if self.data.get("on_map") and not self.map:
            self.add_error(
                None, _("The scene no longer has a map. Check each side’s position, and send it again.")
            )
        if not self.errors and not set(self.cleaned_data.get("hidden", ())) <= fighting:
            self.add_error("hidden", _("Whoever starts hidden must be on one of the sides."))

    def parties(self) -> list[Party]:
        hidden, on_map = self.cleaned_data["hidden"], bool(self.map_key)
        return [party for side in self.sides for party in side.parties(hidden, on_map=on_map)]
