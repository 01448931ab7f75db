"""Bringing more people into a gunfight."""

from collections.abc import Sequence
from dataclasses import replace

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.keys import new_key
from rolnegro.encounters.forms import Direction
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.systems.sombra.fighting.gang_picking import RecruitingForm, Roster, RosterField, gang_fields
from rolnegro.systems.sombra.fighting.recruiting import free_and_busy
from rolnegro.systems.sombra.gunfights.actions import Party, join
from rolnegro.systems.sombra.gunfights.forms.positions import ArrivalField, PositionFields
from rolnegro.systems.sombra.gunfights.on_map.board import map_of
from sombra.gunfight.positions import Position, Side
from sombra.gunfight.state import Stance
from sombra.gunfight.view import GunfightView


class Reinforce(Direction, RecruitingForm):
    title, verb, page = _("Bring someone in"), _("Bring them in"), "systems/sombra/gunfights/reinforce.html"
    side = OneOf(label=_("Side"), required=False)
    hidden = forms.BooleanField(label=_("Hidden from the players"), required=False)
    surprised = forms.BooleanField(label=_("Taken by surprise"), required=False)
    name = forms.CharField(label=_("Name of the side"), max_length=60, required=False)

    @classmethod
    def applies(cls, encounter_view: EncounterView) -> bool:
        return not (encounter_view.is_over or encounter_view.view.held)

    def prepare(self) -> None:
        fight: GunfightView = self.encounter_view.view
        access = self.encounter_view.access
        fighting = {one.key for one in fight.combatants.values() if one.stance is Stance.FIGHTING}
        self.sides: dict[str, Side] = {seen.side.key: seen.side for seen in fight.sides}
        free, self.busy = free_and_busy(access, self.encounter_view.encounter.kind)
        self.roster = Roster(one for one in free if one.key not in fighting)
        self.new_gang = gang_fields(access.reader)
        self.fields["who"] = RosterField(self.roster, label=_("Who"))
        offer(self, "side", [*named(self.sides.values()), ("", _("A new side"))])
        self.initial["side"] = list(self.sides)[-1]
        self.map = map_of(self.encounter_view)
        self.where = (
            ArrivalField(self, self.map)
            if self.map
            else PositionFields(self, access.reader.member, Position())
        )

    def pick(self, keys: Sequence[str]) -> None:
        self.tick("who", keys)

    def clean(self) -> None:
        if self.cleaned_data.get("side") == "" and not self.cleaned_data.get("name"):
            self.add_error("name", _("Give the new side a name."))
        if isinstance(self.where, ArrivalField):
            keys = self.cleaned_data.get("who", ())
            self.where.require_for(one for one in self.roster.characters if one.key in keys)

    def send(self, submission: Submission, confirmed: str) -> str:
        data = self.cleaned_data
        side = self.sides.get(data["side"]) or Side(new_key(), data["name"], self.where.position())
        if self.map:
            side = replace(side, position=self.where.position())
        return join(
            submission,
            self.encounter_view.encounter.key,
            Party(side, data["who"], data["hidden"], data["surprised"]),
        )
