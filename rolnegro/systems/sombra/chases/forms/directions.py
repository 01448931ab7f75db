"""The GM's commands in a chase."""

from typing import Any

from django import forms
from django.http import Http404
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from chases import commands as c
from chases.crashes import TYRES
from chases.state import ROUNDS_A_CYCLE, Seat, Status
from chases.view import ChaseView
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.fields import SignedField
from rolnegro.common.forms.odds import OddsForm
from rolnegro.common.forms.stories import StoryField, for_editing
from rolnegro.encounters.forms import Direction, UnlistedDirection
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.sombra.chases.death_risks import cycle_warnings
from rolnegro.systems.sombra.chases.forms.plans import PlanFields
from rolnegro.systems.sombra.chases.wording.terms import SEATS, STATUSES, sides_for
from rolnegro.systems.sombra.death_warnings import word_dying
from rolnegro.systems.sombra.sheets.stored import sheet_for
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.systems.sombra.terms import TERMS
from sombra import death_risk
from sombra.tables import DamageType


def _cars(chase: ChaseView) -> list[tuple[str, Any]]:
    return named(seen.car for seen in chase.cars.values())


class Resolve(Direction, OddsForm):
    title, verb = _("Resolve with a narration"), _("Resolve")
    stage = forms.CharField(widget=forms.HiddenInput)
    body = StoryField(label=_("Your narration"), help_text=_("Optional. It heads the account."))
    onward = forms.BooleanField(label=_("Play the rest of the cycle too"), required=False)

    def prepare(self) -> None:
        self.initial["stage"] = self.encounter_view.phase_key
        self.fields["body"].initial = lambda: for_editing(self.encounter_view.undone_narration)

    def warn(self) -> list[str]:
        return cycle_warnings(self.encounter_view)

    def command(self) -> c.Command:
        return c.Resolve(self.cleaned_data["stage"], self.cleaned_data["onward"])

    def words(self) -> Words:
        return Words(self.cleaned_data["body"])


class PlanFor(UnlistedDirection, PlanFields):
    verb, page = _("Declare"), "systems/sombra/chases/plan_for.html"
    cycle = forms.IntegerField(widget=forms.HiddenInput)

    def prepare(self) -> None:
        chase: ChaseView = self.encounter_view.view
        rider = chase.riders.get(self.about)
        if rider is None or not rider.is_able:
            raise Http404
        self.title, self.initial["cycle"] = rider.name, chase.cycle
        self.plan_from(self.encounter_view.choices(self.encounter_view.known[rider.key]))

    def clean(self) -> None:
        self.check_the_plan()

    def command(self) -> c.Command:
        return c.Declare(self.cleaned_data["cycle"], self.about, self.plan())


class Adjust(UnlistedDirection):
    """Changes a vehicle. Only what the GM changed is sent, so a phase played meanwhile is not overwritten."""

    verb = _("Save")
    intro = _("Nothing here rolls damage, not even a crash.")
    status = OneOf(label=_("State"), choices=STATUSES.items())
    side = OneOf(
        label=_("Side"), help_text=_("Those aboard change with it, except anyone from another side.")
    )
    quarry = OneOf(label=_("It pursues"), required=False)
    gap = forms.IntegerField(label=_("Gap, in ranges of 100 m"), min_value=0, max_value=99)
    penalty = SignedField(
        label=_("Penalty for speed and weight"),
        limit=50,
        help_text=_("On answering a cut-off, and on boarding."),
    )
    crash = OneOf(label=_("Damage of a crash or a fall"), choices=TERMS["damage_type"].items())
    hit_points = forms.IntegerField(label=_("Hit points"), min_value=0, max_value=9999)
    burst_tyres = forms.IntegerField(label=_("Burst tyres"), min_value=0, max_value=TYRES)

    def prepare(self) -> None:
        chase: ChaseView = self.encounter_view.view
        if self.about not in chase.cars:
            raise Http404
        car, side = chase.cars[self.about].car, chase.cars[self.about].side
        self.title = capfirst(car.name)
        offer(self, "quarry", [("", _("Nobody")), *(pair for pair in _cars(chase) if pair[0] != car.key)])
        offer(self, "side", sides_for(len(chase.cars)))
        if not side:
            del self.fields["side"]
        for name, field in self.fields.items():
            field.show_hidden_initial = True
            self.initial[name] = side if name == "side" else getattr(car, name)

    def command(self) -> c.Command:
        kinds: dict[str, Any] = {"status": Status, "crash": DamageType}
        changed = {
            name: kinds.get(name, lambda same: same)(self.cleaned_data[name]) for name in self.changed_data
        }
        return c.Adjust(self.about, **changed)


class Reseat(UnlistedDirection):
    verb = _("Save")
    intro = _("Move them to another seat or vehicle, or let them act more than once this cycle.")
    car = OneOf(label=_("Vehicle"))
    seat = OneOf(label=_("Where"), choices=SEATS.items(), widget=forms.RadioSelect)
    rounds = forms.IntegerField(label=_("Rounds of action this cycle"), min_value=1, max_value=ROUNDS_A_CYCLE)
    side = OneOf(label=_("Side"), required=False, show_hidden_initial=True)

    def prepare(self) -> None:
        chase: ChaseView = self.encounter_view.view
        if self.about not in chase.riders:
            raise Http404
        rider = chase.riders[self.about]
        self.title = rider.name
        offer(self, "car", _cars(chase))
        offer(self, "side", sides_for(len(chase.cars)))
        self.initial.update(car=rider.car, seat=rider.seat, rounds=rider.rounds, side=rider.side)

    def command(self) -> c.Command:
        data = self.cleaned_data
        side = data["side"] if "side" in self.changed_data else ""
        return c.Reseat(self.about, data["car"], Seat(data["seat"]), data["rounds"], side or None)


class DrawLevel(Direction):
    title, verb = _("Put two vehicles alongside"), _("Put them alongside")
    intro = _("They can try manoeuvres on each other this cycle, even if neither pursues the other.")
    one = OneOf(label=_("Vehicle"))
    other = OneOf(label=_("The other vehicle"))

    def prepare(self) -> None:
        running = named(seen.car for seen in self.encounter_view.view.cars.values() if seen.car.runs)
        offer(self, "one", running)
        offer(self, "other", reversed(running))

    def command(self) -> c.Command:
        return c.DrawLevel(self.cleaned_data["one"], self.cleaned_data["other"])


class Scrape(Direction, OddsForm):
    title, verb = _("Turn a close call into damage"), _("Roll the damage")
    intro = _("A failed driving roll does no harm by itself. If this one should, choose who pays for it.")
    victim = OneOf(label=_("Who or what takes it"))
    damage_type = OneOf(label=_("Type of damage"), choices=TERMS["damage_type"].items())

    def prepare(self) -> None:
        offer(
            self,
            "victim",
            [*_cars(self.encounter_view.view), *named(self.encounter_view.view.riders.values())],
        )

    def warn(self) -> list[str]:
        if (
            not self.is_valid()
            or (victim := self.encounter_view.known.get(self.cleaned_data["victim"])) is None
        ):
            return []
        reader = self.encounter_view.access.reader
        rules = sombra_rules(reader.campaign)
        blow = death_risk.mishap(DamageType(self.cleaned_data["damage_type"]), rules)
        return word_dying(victim.name, death_risk.of_dying(sheet_for(reader, victim), [blow], rules))

    def command(self) -> c.Command:
        return c.Scrape(self.cleaned_data["victim"], DamageType(self.cleaned_data["damage_type"]))


class Reopen(Direction):
    title, verb = _("Let everyone declare again, with new dice"), _("Reopen the declarations")

    @classmethod
    def applies(cls, encounter_view: EncounterView) -> bool:
        return bool(encounter_view.view.locked)

    def command(self) -> c.Command:
        return c.Reopen()


DIRECTIONS: dict[str, type[Direction]] = {
    "resolve": Resolve,
    "plan": PlanFor,
    "vehicle": Adjust,
    "seat": Reseat,
    "alongside": DrawLevel,
    "scrape": Scrape,
    "reopen": Reopen,
}
