"""The fields of a plan for a whole cycle of a chase. The rules say which parts a rider has, and their odds."""

from dataclasses import replace

from django import forms
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from chases.choices import RiderChoices
from chases.contests import METRES_A_RANGE, MOST_STUNT_GRADES
from chases.planning import NOT_ON_THE_ROAD
from chases.plans import Gambit, Manoeuvre, Plan, Reaction, Stunt
from chases.reach import by_default
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.odds import Odds
from rolnegro.common.forms.taps import tap, taps
from rolnegro.common.wording.articles import fit_articles
from rolnegro.common.wording.numbers import percent
from rolnegro.systems.sombra.chases.wording.terms import GAMBITS
from rolnegro.systems.sombra.death_warnings import word_crash
from rolnegro.systems.sombra.gunfights.forms.declarations import LONGEST_FREE_ACTION, DeclarationFields
from rolnegro.systems.sombra.gunfights.wording.declarations import FALLBACKS
from sombra.gunfight.declarations import Declaration, Fallback
from sombra.modifiers import Attempt
from sombra.rolls import Outcome


class PlanFields(DeclarationFields):
    on_foot = False
    left_out = NOT_ON_THE_ROAD

    # For a stunt and a manoeuvre any value is read, so that the rules can say why one not on offer cannot be done.
    stunt = forms.IntegerField(
        label=_("How much do you risk?"),
        required=False,
        min_value=0,
        max_value=MOST_STUNT_GRADES,
        widget=taps(),
    )
    stunt_text = forms.CharField(
        label=_("What is the stunt?"),
        max_length=LONGEST_FREE_ACTION,
        required=False,
        help_text=_("Each grade is 5 harder for you and, if it goes well, for whoever follows."),
    )
    keep = OneOf(label=_("If you gain ground"), required=False, widget=taps())
    within = OneOf(
        label=_("When you act"), required=False, widget=taps(), help_text=_("The odds are for that gap.")
    )
    wish = forms.CharField(
        label=_("What you want to do"),
        max_length=LONGEST_FREE_ACTION,
        required=False,
        help_text=_("It replaces the action above. The GM will say whether you can, and what to roll."),
    )
    manoeuvre = forms.CharField(label=_("Manoeuvre"), required=False, widget=taps())
    if_cut_off = OneOf(
        label=_("If somebody cuts you off"),
        choices=[(Reaction.BRAKE.value, _("Brake")), (Reaction.RAM.value, _("Ram them"))],
        required=False,
        widget=taps(),
    )
    dodges = forms.BooleanField(label=_("Dodge instead, if they leave room"), required=False)
    repels = forms.BooleanField(label=_("Try to throw off anyone who boards"), required=False)

    def plan_from(self, choices: RiderChoices) -> None:
        self.choices = choices
        plan = choices.plan or Plan(repels=not choices.drives)
        self.initial.update(
            wish=plan.wish, if_cut_off=plan.if_cut_off, dodges=plan.dodges, repels=plan.repels
        )
        self._offer_driving(plan)
        self._offer_manoeuvres(plan)
        self._offer_actions(plan)

    def _offer_driving(self, plan: Plan) -> None:
        stunts = [(str(grades), _stunt(grades, one)) for grades, one in self.choices.stunts_on_offer.items()]
        self.fields["stunt"].widget.choices = stunts
        gaps = self.choices.gaps_to_keep
        stay = [
            (str(gap), gettext("Stay %(metres)d m behind") % {"metres": gap * METRES_A_RANGE}) for gap in gaps
        ]
        offer(self, "keep", [("0", gettext("Close right in")), *stay])
        stunt = plan.stunt or Stunt("", 0)
        self.initial.update(
            stunt=stunt.grades, stunt_text=stunt.text, keep=plan.keep if plan.keep in gaps else 0
        )

    def _offer_manoeuvres(self, plan: Plan) -> None:
        offered = self.choices.manoeuvres
        cars = {one.car.key: one.car.name for one in offered}
        options = {
            f"{one.gambit} {one.car.key}": tap(
                GAMBITS[one.gambit], one.car.name * (len(cars) > 1), one.attempt.chance
            )
            for one in offered
        }
        self.has_manoeuvres = bool(options)
        field = self.fields["manoeuvre"]
        field.widget.choices = [("", tap(gettext("No manoeuvre"))), *options.items()]
        if len(cars) == 1:
            (name,) = cars.values()
            words = (
                gettext("Alongside %(name)s")
                if self.choices.knows_the_gap
                else gettext("If alongside %(name)s")
            )
            field.label = fit_articles(words % {"name": name}, name)
        elif not self.choices.knows_the_gap:
            field.label = gettext("If you end up alongside")
        planned = f"{plan.manoeuvre.gambit} {plan.manoeuvre.car}" if plan.manoeuvre else ""
        self.initial["manoeuvre"] = planned if planned in options else ""

    def _offer_actions(self, plan: Plan) -> None:
        """The actions are those for the road as it is, unless the plan is for a certain gap."""
        choices, reach = self.choices, self.choices.reach
        gaps = reach.gaps if choices.rides and not choices.knows_the_gap else []
        self.has_gaps = bool(gaps)
        offer(self, "fallback", [pair for pair in FALLBACKS.items() if pair[0] is not Fallback.TAKE_COVER])
        offer(
            self,
            "within",
            [("", gettext("Whenever it reaches")), *((str(gap), _within(gap)) for gap in gaps)],
        )
        adviser, planned = reach.expected(), plan.declaration
        if (
            planned
            and plan.within in gaps
            and not (adviser.allows(planned) and plan.within == reach.furthest(planned))
        ):
            self.initial["within"] = str(plan.within)
        self.initial.setdefault("within", "")
        self._within = {str(gap): gap for gap in gaps}.get(self["within"].value())
        if self._within is not None:
            adviser = reach.within(self._within)
        is_new = choices.rides and not choices.plan
        usual = by_default(adviser, waiting=reach.waits_for_them) if is_new else Declaration()
        self.start_from(adviser, start=planned or usual)

    @property
    def outlook(self) -> str:
        """What a passenger must know of the gap, when they can attack nobody from where they are."""
        reach = self.choices.reach
        if reach.waits_for_them:
            return gettext("Nobody is in reach yet: you attack only if they come alongside.")
        return gettext("Nobody is in reach of your weapons.") if reach.has_nobody else ""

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
        return word_crash((self.adviser.who.name, self.choices.crash_danger))

    def check_the_plan(self) -> None:
        self.check_the_actions()
        data = self.cleaned_data
        if data.get("stunt") and data.get("stunt_text") == "":
            self.add_error("stunt_text", _("Say in a few words what the stunt is, for the GM to grade it."))
        if data.get("manoeuvre") and data["manoeuvre"].partition(" ")[0] not in list(Gambit):
            self.add_error("manoeuvre", OneOf.default_error_messages["invalid_choice"])

    def plan(self) -> Plan:
        data = self.cleaned_data
        gambit, _space, car = data["manoeuvre"].partition(" ")
        declaration = replace(self.declaration(), stands=False)
        acts = bool(declaration.actions) and not data["wish"]
        furthest = self.choices.reach.furthest(declaration) if acts else 0
        return Plan(
            stunt=Stunt(data["stunt_text"], data["stunt"]) if data["stunt"] else None,
            keep=int(data["keep"] or 0),
            manoeuvre=Manoeuvre(Gambit(gambit), car, not self.choices.knows_the_gap) if gambit else None,
            if_cut_off=Reaction(data["if_cut_off"] or Reaction.BRAKE),
            dodges=data["dodges"],
            declaration=declaration if acts else None,
            within=furthest if self._within is None else self._within,
            wish=data["wish"],
            repels=data["repels"],
        )


def _stunt(grades: int, attempt: Attempt) -> str:
    name = ngettext("%(grades)d grade", "%(grades)d grades", grades) % {"grades": grades}
    crash = gettext("crash: %(chance)s") % {"chance": percent(attempt.odds[Outcome.FUMBLE])}
    return tap(name if grades else gettext("No stunt"), crash, attempt.chance)


def _within(gap: int) -> str:
    return (
        gettext("Within %(metres)d m") % {"metres": gap * METRES_A_RANGE}
        if gap
        else gettext("Only alongside")
    )
