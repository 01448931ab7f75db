"""A player's whole turn in a group fight, on one form."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from combat.abilities import FIGHTING, TOLL_POOLS
from combat.fight import planning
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
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.systems.gumshoe.ability_tests.forms.spends import SpendField
from rolnegro.systems.gumshoe.death_warnings import word_dangers, word_unknown_danger
from rolnegro.systems.gumshoe.fights.actions.planning import Proposal, SubmittedPlan, make_plan
from rolnegro.systems.gumshoe.fights.answers import odds_of_spends
from rolnegro.systems.gumshoe.fights.wording.events import word_reward
from rolnegro.systems.gumshoe.fights.wording.plans import word_pools
from rolnegro.systems.gumshoe.terms import OBJECTIVES

ABSTAIN, CARD = "abstain", "card"
_PROPOSAL = ("label", "value", "reason")
_TOLL_ORDERS = [
    (),
    *((first, second) for first in TOLL_POOLS for second in TOLL_POOLS if first != second),
]


def _code(reward: Reward | None) -> str:
    return f"{reward.kind} {reward.subject}".strip() if reward else ""


class PlanForm(OddsForm):
    """The form for a plan. It asks only what is still to be decided, and keeps the rest from the `earlier` one."""

    objectives = tuple(Objective)

    objective = OneOf(label=_("Your vote"), choices=[("", "—"), *OBJECTIVES.items(), (ABSTAIN, _("Abstain"))])
    spend = SpendField(min_value=0)
    ask_again = forms.BooleanField(
        label=_("Ask me again if the difficulty changes"),
        required=False,
        help_text=_("By a modifier, or by an objective that uses another column, until the spends lock."),
    )
    label = forms.CharField(label=_("Circumstance"), max_length=80, required=False)
    value = SignedField(
        label=_("Value"), required=False, help_text=_("Positive makes it harder; negative, easier.")
    )
    reason = forms.CharField(label=_("Reason"), max_length=500, required=False)
    body = StoryField(label=_("What do you try to do?"), rows=3)
    rolls = forms.BooleanField(label=_("Roll for me as soon as I can"), required=False)
    toll = OneOf(label=_("Pay the Toll from"), required=False)
    takes_card = forms.BooleanField(
        label=_("After a success, take the Minor card instead of paying"),
        required=False,
        help_text=_("If it would be your final card, you are asked."),
    )
    reward = OneOf(
        label=_("If you earn a reward"),
        required=False,
        help_text=_("After a death or a defeat you are asked again."),
    )

    def __init__(
        self,
        encounter_view: EncounterView,
        character: Character,
        earlier: Plan | None,
        data: QueryDict | None,
    ) -> None:
        super().__init__(data)
        self.encounter_view, self.character = encounter_view, character
        self.fight: FightView = encounter_view.view
        self.choices: Choices = encounter_view.choices(character)
        self.options: planning.PlanOptions = self.choices.plan_options
        self.pool = self.choices.sheet.pool(FIGHTING)
        self.earlier = earlier or Plan(reward=self.options.rewards[0])
        self.initial = self._initial(is_new=earlier is None)
        self._fill_in()

    def _initial(self, *, is_new: bool) -> dict[str, Any]:
        fighter, plan = self.fight.fighters[self.character.key], self.earlier
        return {
            "objective": ABSTAIN if fighter.abstains else fighter.vote,
            "spend": plan.spend if fighter.spend is None and not is_new else fighter.spend,
            "ask_again": plan.made_on is not None,
            "body": for_editing(plan.intent),
            "rolls": plan.rolls,
            "toll": " ".join(plan.toll_from),
            "takes_card": plan.takes_card,
            "reward": _code(plan.reward),
        }

    def _fill_in(self) -> None:
        campaign = self.encounter_view.access.reader.campaign
        offer(self, "toll", [(" ".join(pools), word_pools(pools, campaign)) for pools in _TOLL_ORDERS])
        rewards = [(_code(one), word_reward(one.kind, one.subject, campaign)) for one in self.options.rewards]
        offer(self, "reward", [*rewards, ("", gettext("Ask me then"))])
        asked = {
            ("objective",): self.options.votes,
            ("spend", "ask_again"): self.options.spends,
            _PROPOSAL: self.encounter_view.may_propose,
            ("rolls",): self.options.rolls,
        }
        for name in (name for names, is_asked in asked.items() if not is_asked for name in names):
            del self.fields[name]

    def odds(self) -> Odds:
        if self.options.guesses:
            return {("guess", one.spend): one.success for one in self.options.guesses}
        return odds_of_spends(self.choices) if self.options.spends else {}

    def warn(self) -> list[str]:
        """The warnings for the whole form. While spends are open, each spend has its own instead."""
        if self.options.could_be_final:
            return [word_unknown_danger(self.character.name)]
        to_roll = () if self.options.spends else self.choices.spend_odds
        return word_dangers((self.character.name, one.danger) for one in to_roll)

    def clean_spend(self) -> int:
        spend: int = self.cleaned_data["spend"]
        if spend > self.options.most:
            raise forms.ValidationError(
                gettext("You can spend at most %(most)d.") % {"most": self.options.most}
            )
        return spend

    def clean(self) -> None:
        if any(self.cleaned_data.get(name) not in (None, "") for name in _PROPOSAL):
            for name in ("label", "value"):
                if name not in self.errors and self.cleaned_data[name] in (None, ""):
                    self.add_error(name, gettext("A proposal needs a circumstance and a value."))

    @property
    def proposes(self) -> bool:
        return any(self[name].value() for name in _PROPOSAL if name in self.fields)

    def plan(self) -> Plan:
        data = self.cleaned_data
        chosen = data.get("objective", ABSTAIN)
        vote = None if chosen == ABSTAIN else Objective(chosen)
        return Plan(
            vote=vote,
            spend=data.get("spend", self.earlier.spend),
            intent=data["body"],
            rolls=data.get("rolls", self.earlier.rolls),
            toll_from=tuple(data["toll"].split()),
            takes_card=data["takes_card"],
            reward=next((one for one in self.options.rewards if _code(one) == data["reward"]), None),
        )

    def send(self, submission: Submission) -> str:
        data = self.cleaned_data
        proposal = Proposal(*(data[name] for name in _PROPOSAL)) if data.get("label") else None
        submitted = SubmittedPlan(
            self.plan(), self.data.get("seen", ""), data.get("ask_again", False), proposal
        )
        return make_plan(submission, self.encounter_view.encounter.key, self.character.key, submitted)
