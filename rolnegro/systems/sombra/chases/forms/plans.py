"""The fields of a plan for a whole cycle of a chase. The rules say which parts a rider has, and their odds."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from chases.choices import RiderChoices
from chases.contests import METRES_A_RANGE, MOST_STUNT_GRADES
from chases.planning import NOT_ON_THE_ROAD
from chases.plans import Gambit, Manoeuvre, Plan, Reaction, Stunt
from chases.state import Settings
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.odds import Odds
from rolnegro.common.wording.numbers import percent
from rolnegro.systems.sombra.chases.wording.terms import GAMBITS
from rolnegro.systems.sombra.death_warnings import word_crash
from rolnegro.systems.sombra.gunfights.forms.declarations import LONGEST_FREE_ACTION, DeclarationFields
from rolnegro.systems.sombra.gunfights.wording.declarations import FALLBACKS
from sombra.gunfight.declarations import Declaration, Fallback


class PlanFields(DeclarationFields):
    on_foot = False
    left_out = NOT_ON_THE_ROAD

    stunt = forms.IntegerField(required=False, min_value=0, max_value=MOST_STUNT_GRADES)
    stunt_text = forms.CharField(
        label=_("The stunt, if you try one"), max_length=LONGEST_FREE_ACTION, required=False
    )
    keep = OneOf(label=_("If you gain ground"), required=False)
    within = OneOf(
        label=_("Act only if the target ends up"), required=False, help_text=_("The odds are for that gap.")
    )
    wish = forms.CharField(
        label=_("What you want to do"),
        max_length=LONGEST_FREE_ACTION,
        required=False,
        help_text=_("It replaces the action above. The GM will say whether you can, and what to roll."),
    )
    # Any pair is read, so that the rules can say why one that is not on offer cannot be done.
    manoeuvre = forms.CharField(
        label=_("Manoeuvre"),
        required=False,
        widget=forms.Select,
        help_text=_("The odds are those of your own roll. The other driver may roll too."),
    )
    if_alongside = forms.BooleanField(label=_("Only if you end up alongside"), required=False)
    if_cut_off = OneOf(
        label=_("If somebody cuts you off"),
        choices=[(Reaction.BRAKE.value, _("Brake")), (Reaction.RAM.value, _("Ram them"))],
        required=False,
        widget=forms.RadioSelect({"class": "flow"}),
    )
    dodges = forms.BooleanField(label=_("Dodge instead, if they leave room"), required=False)
    repels = forms.BooleanField(label=_("Try to throw off anyone who boards"), required=False)

    def plan_from(self, choices: RiderChoices, settings: Settings) -> None:
        self.choices, self._escape = choices, settings.escape
        plan = choices.plan or Plan(repels=not choices.drives)
        gaps = [(str(gap), gap * METRES_A_RANGE) for gap in range(1, settings.escape)]
        stay = [(value, gettext("Stay %(metres)d m behind") % {"metres": metres}) for value, metres in gaps]
        near = [(value, gettext("Within %(metres)d m") % {"metres": metres}) for value, metres in gaps]
        offer(self, "fallback", [pair for pair in FALLBACKS.items() if pair[0] is not Fallback.TAKE_COVER])
        offer(self, "keep", [("0", gettext("Close right in")), *stay])
        offer(self, "within", [("0", gettext("Alongside")), *near])
        options = [
            (
                f"{one.gambit} {one.car.key}",
                f"{GAMBITS[one.gambit]}: {one.car.name} · {percent(one.attempt.chance)}",
            )
            for one in choices.manoeuvres
        ]
        self.fields["manoeuvre"].widget.choices = [("", gettext("No manoeuvre")), *options]
        self.has_manoeuvres = bool(options)
        self.initial.update(self._initial(plan))
        typed = self.data.get("within", "") if self.is_bound else str(plan.within)
        self._within = int(typed) if typed in dict(gaps) else 0
        adviser = choices.adviser(self._within)
        habit = adviser.by_default()
        usual = Declaration() if habit.movement or choices.plan else habit
        self.start_from(adviser, start=plan.declaration or usual)

    @staticmethod
    def _initial(plan: Plan) -> dict[str, Any]:
        manoeuvre = plan.manoeuvre
        return {
            "stunt": plan.stunt.grades if plan.stunt else 0,
            "stunt_text": plan.stunt.text if plan.stunt else "",
            "keep": plan.keep,
            "within": plan.within,
            "wish": plan.wish,
            "manoeuvre": f"{manoeuvre.gambit} {manoeuvre.car}" if manoeuvre else "",
            "if_alongside": manoeuvre.if_alongside if manoeuvre else True,
            "if_cut_off": plan.if_cut_off,
            "dodges": plan.dodges,
            "repels": plan.repels,
        }

    @property
    def subject(self) -> object:
        return super().subject, self._within

    def odds(self) -> Odds:
        choices = self.choices
        driving = [choices.driving, choices.when_cut_off, *choices.stunts] if choices.drives else []
        return {
            "driving": [attempt.odds for attempt in driving],
            **{(one.gambit, one.car.key): one.attempt.chance for one in choices.manoeuvres},
            **(super().odds() if choices.rides else {}),
        }

    def warn(self) -> list[str]:
        return word_crash(self.adviser.who.name, self.choices.crash_danger)

    def check_the_plan(self) -> None:
        self.check_the_actions()
        data = self.cleaned_data
        if data.get("manoeuvre") and data["manoeuvre"].partition(" ")[0] not in list(Gambit):
            self.add_error("manoeuvre", OneOf.default_error_messages["invalid_choice"])
        if data.get("stunt_text") and not data.get("stunt") and self.choices.stunts:
            self.add_error("stunt_text", _("Choose how many grades the stunt is worth, or clear its text."))

    def plan(self) -> Plan:
        data = self.cleaned_data
        gambit, _space, car = data["manoeuvre"].partition(" ")
        declaration = self.declaration()
        return Plan(
            stunt=Stunt(data["stunt_text"], data["stunt"]) if data["stunt"] else None,
            keep=int(data["keep"] or 0),
            manoeuvre=Manoeuvre(Gambit(gambit), car, data["if_alongside"]) if gambit else None,
            if_cut_off=Reaction(data["if_cut_off"] or Reaction.BRAKE),
            dodges=data["dodges"],
            declaration=replace(declaration, stands=False)
            if declaration.actions and not data["wish"]
            else None,
            within=self._escape
            if self.choices.knows_the_gap and not data["within"]
            else int(data["within"] or 0),
            wish=data["wish"],
            repels=data["repels"],
        )
