"""What the help covers, and which part of it explains each thing on the site."""

from dataclasses import dataclass

from django.urls import reverse

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.rule_systems import RuleSet


@dataclass(frozen=True)
class Topic:
    """One with no `rule_system` can be read without a campaign."""

    slug: str
    rule_system: RuleSet | None = None

    def applies_to(self, campaign: Campaign | None) -> bool:
        return self.rule_system is None or (
            campaign is not None and self.rule_system in campaign.rule_systems
        )

    def url(self, campaign: Campaign | None) -> str:
        if campaign is None:
            return reverse("help_topic", args=[self.slug])
        return reverse("campaign_help_topic", args=[campaign.key, self.slug])


TOPICS = {
    topic.slug: topic
    for topic in (
        Topic("new-player"),
        Topic("new-gm"),
        Topic("writing"),
        Topic("dice"),
        Topic("pace"),
        Topic("fights", RuleSet.GROUP_FIGHTS),
        Topic("cards", RuleSet.GROUP_FIGHTS),
        Topic("tests", RuleSet.GROUP_FIGHTS),
        Topic("rolls", RuleSet.SOMBRA),
        Topic("wounds", RuleSet.SOMBRA),
        Topic("gunfights", RuleSet.SOMBRA),
        Topic("chases", RuleSet.SOMBRA),
    )
}

FOR_PROMPT = {
    "aid": "cards#recovery",
    "break_tie": "fights#objective",
    "check": "pace#requests",
    "consent": "fights#rewards",
    "declare": "gunfights#declaring",
    "drive_on": "chases#cycle",
    "driverless": "chases#crashes",
    "free_action": "gunfights#declaring",
    "join": "tests#together",
    "narrate": "fights#outcome",
    "oppose": "rolls#opposed",
    "order": "fights#order",
    "plan": "chases#cycle",
    "post": "pace#awaited",
    "resolve": "gunfights#round",
    "reward": "fights#rewards",
    "roll": "fights#turn",
    "roll_wish": "chases#passengers",
    "rule": "new-gm#rulings",
    "spend": "fights#spends",
    "stunt": "chases#stunts",
    "test": "tests#test",
    "toll": "fights#toll",
    "vote": "fights#objective",
    "wish": "chases#passengers",
    "withdraw": "fights#absence",
}

FOR_ENCOUNTER = {"group_fight": "fights", "gunfight": "gunfights", "chase": "chases"}

FOR_TEST_PAGE = {
    "ask_for_test": "tests#test",
    "request_check": "pace#requests",
    "request_test": "pace#requests",
    "roll_test": "tests#test",
    "spend_push": "tests#pushes",
    "team_up": "tests#together",
    "throw_hazard": "tests#hazards",
}
