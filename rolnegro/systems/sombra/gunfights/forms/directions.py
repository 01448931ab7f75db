"""The GM's commands in a gunfight."""

from django import forms
from django.http import Http404
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.encounters.forms import Direction, UnlistedDirection
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.maps.drawing.fields import PointField
from rolnegro.systems.sombra.gunfights.forms.declarations import DeclarationFields
from rolnegro.systems.sombra.gunfights.forms.positions import PositionFields
from rolnegro.systems.sombra.gunfights.forms.reinforcing import Reinforce
from rolnegro.systems.sombra.gunfights.on_map.board import map_of, token_looks
from rolnegro.systems.sombra.gunfights.on_map.terrain import on_the_floor
from sombra.gunfight import commands as c
from sombra.gunfight.advice import Adviser
from sombra.gunfight.positions import Position
from sombra.gunfight.state import Stance
from sombra.gunfight.view import CombatantSeen, GunfightView


def _everyone(encounter_view: EncounterView) -> list[CombatantSeen]:
    return list(encounter_view.view.combatants.values())


def _is_open(encounter_view: EncounterView) -> bool:
    """Whether the GM can still act for their own characters. A lock binds only the players'."""
    return not (encounter_view.is_over or encounter_view.view.held)


class DeclareForGang(Direction, DeclarationFields):
    """Declares for several of the GM's characters. The choices and odds are those of the first one ticked."""

    title, verb, page = _("Declare for your characters"), _("Declare"), "systems/sombra/gunfights/gang.html"
    who = ManyOf(label=_("Who"))
    round = forms.IntegerField(widget=forms.HiddenInput)

    @classmethod
    def applies(cls, encounter_view: EncounterView) -> bool:
        return _is_open(encounter_view) and any(
            one.gm_run and one.can_act for one in _everyone(encounter_view)
        )

    def prepare(self) -> None:
        fight: GunfightView = self.encounter_view.view
        able = [one for one in _everyone(self.encounter_view) if one.gm_run and one.can_act]
        offer(self, "who", named(able))
        of_side = [one.key for side in fight.sides if side.side.key == self.about for one in side.members]
        asked = self["who"].data if self.is_bound else of_side or [self.about]
        chosen = [one for one in able if one.key in asked and (self.is_bound or not (of_side and one.hidden))]
        chosen = (
            chosen or [one for one in able if not one.hidden] or able or _everyone(self.encounter_view)[:1]
        )
        self.initial.update(who=[one.key for one in chosen], round=fight.round)
        self.for_a_gang, self._gang = True, [self.encounter_view.known[one.key] for one in chosen]
        self.start_from(self.encounter_view.choices(self._gang[0]), shared=len(chosen) > 1)
        self.draw_on_the_map(self.encounter_view)

    def advisers(self) -> list[Adviser]:
        return [self.adviser, *map(self.encounter_view.choices, self._gang[1:])]

    def clean(self) -> None:
        self.check_the_actions()

    def command(self) -> c.Command:
        return c.Declare(self.cleaned_data["round"], tuple(self.cleaned_data["who"]), self.declaration())


class Place(UnlistedDirection):
    """Sets the position of the side or the combatant that it is `about`."""

    verb, page = _("Set the position"), "systems/sombra/gunfights/place.html"

    def prepare(self) -> None:
        self.map = map_of(self.encounter_view)
        if self.encounter_view.view.map_key:
            self._prepare_a_point()
        else:
            self._prepare_the_line()

    def _prepare_a_point(self) -> None:
        fight: GunfightView = self.encounter_view.view
        if self.map is None or self.about not in fight.combatants:
            raise Http404
        self.title, self.looks = (
            fight.combatants[self.about].name,
            token_looks(fight) | {self.about: "chosen"},
        )
        self.fields["point"] = PointField(self.map, label=_("Where to"), help_text=_("Tap the map."))

    def _prepare_the_line(self) -> None:
        for side in self.encounter_view.view.sides:
            member = next((one for one in side.members if one.key == self.about), None)
            if member or side.side.key == self.about:
                self.title = member.name if member else side.side.name
                start = (member and member.own_position) or side.side.position
                self.where = PositionFields(self, self.encounter_view.access.reader.member, start)
                if member and member.own_position:
                    self.fields["rejoin"] = forms.BooleanField(
                        label=_("Back with their side instead"), required=False
                    )
                return
        raise Http404

    def command(self) -> c.Command:
        if self.map:
            return c.Place(self.about, Position(point=on_the_floor(self.cleaned_data["point"])))
        return c.Place(self.about, None if self.cleaned_data.get("rejoin") else self.where.position())


class Quit(Direction):
    title, verb = _("Flee or surrender"), _("Take them out of the fight")
    who = ManyOf(label=_("Who"))
    how = OneOf(
        label=_("What they do"),
        choices=[(Stance.FLED.value, _("Flee")), (Stance.SURRENDERED.value, _("Surrender"))],
        widget=forms.RadioSelect,
    )

    @classmethod
    def applies(cls, encounter_view: EncounterView) -> bool:
        return _is_open(encounter_view)

    def prepare(self) -> None:
        offer(self, "who", named(one for one in _everyone(self.encounter_view) if one.is_up))

    def command(self) -> c.Command:
        return c.Quit(tuple(self.cleaned_data["who"]), Stance(self.cleaned_data["how"]))


class Reveal(Direction):
    title, verb = _("Reveal someone hidden"), _("Reveal")
    hides = False
    who = ManyOf(label=_("Who"))

    @classmethod
    def candidates(cls, encounter_view: EncounterView) -> list[CombatantSeen]:
        present = [one for one in _everyone(encounter_view) if one.gm_run and one.stance is not Stance.FLED]
        return [one for one in present if one.hidden != cls.hides]

    @classmethod
    def applies(cls, encounter_view: EncounterView) -> bool:
        return not encounter_view.is_over and bool(cls.candidates(encounter_view))

    def prepare(self) -> None:
        offer(self, "who", named(self.candidates(self.encounter_view)))

    def command(self) -> c.Command:
        return c.SetHidden(tuple(self.cleaned_data["who"]), self.hides)


class Hide(Reveal):
    title, verb = _("Hide someone"), _("Hide")
    hides = True


class Reopen(Direction):
    title, verb = _("Let everyone declare again, with new dice"), _("Reopen the declarations")

    @classmethod
    def applies(cls, encounter_view: EncounterView) -> bool:
        return bool(encounter_view.view.held or encounter_view.view.locked)

    def command(self) -> c.Command:
        return c.Reopen()


DIRECTIONS: dict[str, type[Direction]] = {
    "declare": DeclareForGang,
    "place": Place,
    "reinforce": Reinforce,
    "quit": Quit,
    "reveal": Reveal,
    "hide": Hide,
    "reopen": Reopen,
}
