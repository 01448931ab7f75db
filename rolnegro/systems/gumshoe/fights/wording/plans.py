"""A plan for a group fight, and why one has stopped, in words."""

from collections.abc import Iterator

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from combat.fight.plans import Plan, StopReason
from rolnegro.campaigns.models import Campaign
from rolnegro.systems.gumshoe.fights.wording.events import word_reward
from rolnegro.systems.gumshoe.system import gumshoe_rules

STOP_REASONS = {
    StopReason.DIFFICULTY: _("The difficulty has changed, and your plan said to ask you again."),
    StopReason.HARDER: _("The foe is harder than your odds supposed, so you are asked again."),
    StopReason.SPEND: _("Your plan spends more than you can spend now."),
    StopReason.UNABLE: _("Your plan has stopped, because the character cannot fight now."),
    StopReason.FINAL_CARD: _("Your plan has stopped, because the card could be your final one."),
    StopReason.DEATH: _("Someone is at death's door and a Push could save them, so you are asked again."),
    StopReason.DEFEAT: _("The group has lost and a Push could redirect the defeat, so you are asked again."),
    StopReason.REWARD: _("The reward in your plan is no longer on offer."),
}


def word_pools(pools: tuple[str, ...], campaign: Campaign) -> str:
    return " → ".join(map(gumshoe_rules(campaign).ability_name, pools)) or gettext("The fullest pool")


def word_plan(plan: Plan, campaign: Campaign) -> Iterator[tuple[StrOrPromise, str]]:
    """What a plan holds for later, as labels and values. Its vote is left out, being cast as the plan is made."""
    yes_or_no = {True: gettext("Yes"), False: gettext("No")}
    reward = plan.reward and word_reward(plan.reward.kind, plan.reward.subject, campaign)
    yield _("Spend"), str(plan.spend)
    yield _("Ask me again if the difficulty changes"), yes_or_no[plan.made_on is not None]
    yield _("Roll for me as soon as I can"), yes_or_no[plan.rolls]
    yield _("Pay the Toll from"), word_pools(plan.toll_from, campaign)
    yield _("After a success, take the Minor card instead of paying"), yes_or_no[plan.takes_card]
    yield _("If you earn a reward"), reward or gettext("Ask me then")
