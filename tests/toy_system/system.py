"""What a campaign chooses, when it chooses Grit."""

from rolnegro.campaigns.rule_systems import Refusals, RuleSystem
from tests.toy_system.rules import TooTired

TOY = "toy"
SYSTEM = RuleSystem(
    "Grit: one number, one die, and races",
    refusals=Refusals(TooTired, lambda refusal, campaign: "You cannot spend your last point of Grit."),
)
