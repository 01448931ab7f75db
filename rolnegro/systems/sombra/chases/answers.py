"""Answering the prompts of a chase."""

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from chases import commands as c
from chases.choices import RiderChoices
from chases.plans import Demand, Judgement
from chases.state import Seat, Status
from chases.view import CarSeen, ChaseView, RiderSeen
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.odds import Odds
from rolnegro.common.forms.stories import StoryField
from rolnegro.common.forms.taps import tap, taps
from rolnegro.encounters.answers import ControlsAnswer, EncounterAnswer
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.systems.sombra.chases.forms.plans import PlanFields
from rolnegro.systems.sombra.gunfights.forms.declarations import rollable
from rolnegro.systems.sombra.rolls.forms.efforts import grades_field
from rolnegro.systems.sombra.rolls.wording import word_grades
from rolnegro.systems.sombra.system import sombra_rules

ROLLS_FOR_A_WISH = 3


class ChaseAnswer(EncounterAnswer):
    fight: ChaseView

    @property
    def who(self) -> RiderSeen:
        """The prompt's character, or the one whom the GM's prompt is about."""
        character = self.prompt.character
        return self.fight.riders[character.key if character else self.prompt.about.split()[0]]

    def options(self) -> RiderChoices:
        choices: RiderChoices = self.encounter_view.choices(self.encounter_view.known[self.who.key])
        return choices


class Declare(ChaseAnswer, PlanFields):
    body = StoryField(
        label=_("Tell it (optional)"), rows=3, help_text=_("Everyone in the scene reads it at once.")
    )

    def prepare(self) -> None:
        self.plan_from(self.options())

    def clean(self) -> None:
        super().clean()
        self.check_the_plan()

    def command(self) -> c.Command:
        return c.Declare(int(self.prompt.about), self.who.key, self.plan())


class GradeStunt(ChaseAnswer):
    second_button = "reject"
    grades = OneOf(label=_("Difficulty, and chance of success"), widget=taps())

    def prepare(self) -> None:
        self.stunt = self.who.planned.plan.stunt if self.who.planned else None
        self.initial["grades"] = self.stunt.grades if self.stunt else 1
        offered = self.options().stunts_on_offer.items()
        offer(self, "grades", [(str(k), tap(word_grades(k), chance=one.chance)) for k, one in offered if k])
        self.fields["grades"].required = self.choice != "reject"

    def odds(self) -> Odds:
        return {grades: one.chance for grades, one in enumerate(self.options().stunts)}

    def command(self) -> c.Command:
        grades = 0 if self.choice == "reject" else int(self.cleaned_data["grades"])
        return c.GradeStunt(self.who.key, grades, self.prompt.about.split()[1])


class Judge(ChaseAnswer):
    second_button = "refuse"

    def prepare(self) -> None:
        traits = [("", gettext("No roll")), *rollable(sombra_rules(self.access.reader.campaign))]
        for number in range(ROLLS_FOR_A_WISH):
            self.fields[f"trait{number}"] = OneOf(label=gettext("Roll"), choices=traits, required=False)
            self.fields[f"grades{number}"] = grades_field()

    @property
    def demands(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"trait{number}"], self[f"grades{number}"]) for number in range(ROLLS_FOR_A_WISH)]

    def command(self) -> c.Command:
        asked = [
            (self.cleaned_data[trait.name], self.cleaned_data[grades.name]) for trait, grades in self.demands
        ]
        demands = tuple(Demand(trait, int(grades or 0)) for trait, grades in asked if trait)
        return c.Judge(
            self.who.key, Judgement(self.choice != "refuse", demands), self.prompt.about.split()[1]
        )


class RollWish(ChaseAnswer):
    body = StoryField(label=_("Tell it (optional)"), rows=3)

    def odds(self) -> Odds:
        return {"wish": [one.chance for one in self.options().wish_rolls]}

    def command(self) -> c.Command:
        return c.RollWish(self.who.key)


class Driverless(ChaseAnswer):
    driver = OneOf(label=_("Who takes the wheel"), required=False, widget=taps())

    def prepare(self) -> None:
        self.seen: CarSeen = self.fight.cars[self.prompt.about]
        able = [one for one in self.seen.riders if one.is_able]
        offer(self, "driver", [*named(able), ("", _("Nobody: it rolls to a stop"))])

    def command(self) -> c.Command:
        car, driver = self.seen.car.key, self.cleaned_data["driver"]
        return c.Reseat(driver, car, Seat.DRIVER) if driver else c.Adjust(car, Status.STOPPED)


_FOLDER = "systems/sombra/chases/prompts"
PROMPTS = (
    PromptKind(
        "drive_on", ControlsAnswer, pgettext_lazy("what is owed", "play the cycle"), _FOLDER, "chases#cycle"
    ),
    PromptKind(
        "driverless", Driverless, pgettext_lazy("what is owed", "find a driver"), _FOLDER, "chases#crashes"
    ),
    PromptKind("plan", Declare, pgettext_lazy("what is owed", "declare"), _FOLDER, "chases#cycle"),
    PromptKind("roll_wish", RollWish, pgettext_lazy("what is owed", "roll"), _FOLDER, "chases#passengers"),
    PromptKind("stunt", GradeStunt, pgettext_lazy("what is owed", "grade a stunt"), _FOLDER, "chases#stunts"),
    PromptKind(
        "wish", Judge, pgettext_lazy("what is owed", "rule on a free action"), _FOLDER, "chases#passengers"
    ),
)
