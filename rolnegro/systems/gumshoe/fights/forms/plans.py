"""A player's whole turn in a group fight, on one form."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from combat.abilities import FIGHTING, TOLL_POOLS
from combat.fight import planning, suggestions
from combat.fight.plans import Plan
from combat.fight.state import Reward
from combat.fight.view import Choices, FightView
from combat.objectives import Objective
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.models import Character
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.fields import SignedField
from rolnegro.common.forms.odds import Odds, OddsForm
from rolnegro.common.forms.stories import StoryField, for_editing
from rolnegro.common.forms.taps import tap, taps
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.scenes.passages.forms import allow_passages
from rolnegro.systems.gumshoe.ability_tests.forms.spends import SpendField
from rolnegro.systems.gumshoe.death_warnings import word_dangers, word_unknown_danger
from rolnegro.systems.gumshoe.fights.actions.planning import Proposal, SubmittedPlan, make_plan
from rolnegro.systems.gumshoe.fights.plans import intent_of
from rolnegro.systems.gumshoe.fights.wording.events import word_reward
from rolnegro.systems.gumshoe.fights.wording.plans import word_pools
from rolnegro.systems.gumshoe.terms import OBJECTIVES

ABSTAIN = "abstain"
_PROPOSAL = ("label", "value", "reason")
_TOLL_ORDERS = [
    (),
    *((first, second) for first in TOLL_POOLS for second in TOLL_POOLS if first != second),
]


def _code(reward: Reward | None) -> str:
    return f"{reward.kind} {reward.subject}".strip() if reward else ""


def ballot(fight: FightView, objectives: tuple[Objective, ...]) -> list[tuple[str, str]]:
    """Objectives to tap, each with those who have voted for it."""
    return [
        (aim, tap(OBJECTIVES[aim], ", ".join(one.name for one in fight.lineup if one.vote == aim)))
        for aim in objectives
    ]


class PlanFields(OddsForm):
    """The choices of a plan, which a prompt in the scene and the plan's own page share."""

    objectives = tuple(Objective)
    likely_base = planning.LIKELY_BASE
    encounter_view: EncounterView
    fight: FightView

    objective = OneOf(label=_("Your vote"), widget=taps())
    spend = SpendField()
    ask_again = forms.BooleanField(
        label=_("Ask me again if the difficulty changes"),
        required=False,
        help_text=_("By a modifier, or by an objective that uses another column, until the spends lock."),
    )
    body = StoryField(label=_("What do you try to do?"), rows=3)
    rolls = forms.BooleanField(label=_("Roll for me as soon as I can"), required=False)
    toll = OneOf(label=_("Pay the Toll from"), required=False, widget=taps())
    takes_card = forms.BooleanField(
        label=_("After a success, take the Minor card instead of paying"),
        required=False,
        help_text=_("If it would be your final card, you are asked."),
    )
    reward = OneOf(
        label=_("If you earn a reward"),
        required=False,
        help_text=_("After a death or a defeat you are asked again."),
        widget=taps(),
    )

    @cached_property
    def choices(self) -> Choices:
        choices: Choices = self.encounter_view.choices(self.character)
        return choices

    def ask_for_plan(self, character: Character, earlier: Plan | None) -> None:
        """Asks only what is still to be decided, and keeps the rest from the `earlier` plan."""
        self.character: Character = character
        self.options, self.pool = self.choices.plan_options, self.choices.sheet.pool(FIGHTING)
        self.earlier = earlier or Plan(spend=self._suggested_spend(), reward=self.options.rewards[0])
        self.initial = self._initial()
        campaign = self.encounter_view.access.reader.campaign
        offer(self, "objective", [*ballot(self.fight, self.objectives), (ABSTAIN, gettext("Abstain"))])
        offer(self, "toll", [(" ".join(pools), word_pools(pools, campaign)) for pools in _TOLL_ORDERS])
        rewards = [(_code(one), word_reward(one.kind, one.subject, campaign)) for one in self.options.rewards]
        offer(self, "reward", [*rewards, ("", gettext("Ask me then"))])
        asked = {
            ("objective",): self.options.votes,
            ("spend", "ask_again"): self.options.spends,
            ("rolls",): self.options.rolls,
        }
        for name in (name for names, is_asked in asked.items() if not is_asked for name in names):
            del self.fields[name]

    def _suggested_spend(self) -> int:
        if guesses := self.options.guesses:
            return suggestions.spend({one.spend: one.likely_success for one in guesses})
        return suggestions.safest_spend(self.choices.spend_odds) if self.choices.spend_odds else 0

    def _initial(self) -> dict[str, Any]:
        fighter, plan = self.fight.fighters[self.character.key], self.earlier
        return {
            "objective": ABSTAIN if fighter.abstains else fighter.vote or suggestions.vote(self.fight.lineup),
            "spend": plan.spend if fighter.spend is None else fighter.spend,
            "ask_again": plan.made_on is not None,
            "body": for_editing(intent_of(plan)),
            "rolls": plan.rolls,
            "toll": " ".join(plan.toll_from),
            "takes_card": plan.takes_card,
            "reward": _code(plan.reward),
        }

    def odds(self) -> Odds:
        """The group's chance is left out, as it moves with everyone else's spends."""
        if "spend" not in self.fields:
            return {}
        if self.options.guesses:
            return {("guess", one.spend): one.success for one in self.options.guesses}
        by_spend = {one.spend: (one.extra, one.own, one.danger) for one in self.choices.spend_odds}
        return {"difficulty": self.choices.difficulty, **by_spend}

    def warn(self) -> list[str]:
        """The warnings for the whole form. While spends are open, each spend has its own instead."""
        if self.options.could_be_final:
            return [word_unknown_danger(self.character.name)]
        to_roll = () if self.options.spends else self.choices.spend_odds
        return word_dangers((self.character.name, one.danger) for one in to_roll)

    def clean_spend(self) -> int:
        spend: int = self.cleaned_data["spend"]
        if not 0 <= spend <= self.options.most:
            raise forms.ValidationError(
                gettext("You can spend at most %(most)d.") % {"most": self.options.most}
            )
        return spend

    @property
    def vote(self) -> Objective | None:
        chosen = self.cleaned_data.get("objective", ABSTAIN)
        return None if chosen == ABSTAIN else Objective(chosen)

    def send_plan(self, submission: Submission, proposal: Proposal | None = None) -> str:
        data = self.cleaned_data
        plan = Plan(
            vote=self.vote,
            spend=data.get("spend", self.earlier.spend),
            intent=data["body"],
            rolls=data.get("rolls", self.earlier.rolls),
            toll_from=tuple(data["toll"].split()),
            takes_card=data["takes_card"],
            reward=next((one for one in self.options.rewards if _code(one) == data["reward"]), None),
        )
        submitted = SubmittedPlan(plan, self.data.get("seen", ""), data.get("ask_again", False), proposal)
        return make_plan(submission, self.encounter_view.encounter.key, self.character.key, submitted)


class PlanForm(PlanFields):
    """The form on a plan's own page, where a modifier can be proposed with it."""

    label = forms.CharField(label=_("Circumstance"), max_length=80, required=False)
    value = SignedField(
        label=_("Value"), required=False, help_text=_("Positive makes it harder; negative, easier.")
    )
    reason = forms.CharField(label=_("Reason"), max_length=500, required=False)

    def __init__(
        self,
        encounter_view: EncounterView,
        character: Character,
        earlier: Plan | None,
        data: QueryDict | None,
    ) -> None:
        super().__init__(data)
        self.encounter_view, self.fight = encounter_view, encounter_view.view
        self.ask_for_plan(character, earlier)
        allow_passages(self, encounter_view.access)
        for name in () if encounter_view.may_propose else _PROPOSAL:
            del self.fields[name]

    def clean(self) -> None:
        if any(self.cleaned_data.get(name) not in (None, "") for name in _PROPOSAL):
            for name in ("label", "value"):
                if name not in self.errors and self.cleaned_data[name] in (None, ""):
                    self.add_error(name, gettext("A proposal needs a circumstance and a value."))

    @property
    def proposes(self) -> bool:
        return any(self[name].value() for name in _PROPOSAL if name in self.fields)

    def send(self, submission: Submission) -> str:
        data = self.cleaned_data
        proposal = Proposal(*(data[name] for name in _PROPOSAL)) if data.get("label") else None
        return self.send_plan(submission, proposal)
