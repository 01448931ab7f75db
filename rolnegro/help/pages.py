"""A topic, filled in with one campaign's numbers."""

from dataclasses import dataclass
from typing import Any

from django.template import Context

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.rule_systems import RuleSet
from rolnegro.help.prose import Section, prose
from rolnegro.help.topics import TOPICS, Topic
from rolnegro.systems.gumshoe.help_figures import fight_figures
from rolnegro.systems.sombra.help_figures import sombra_figures


@dataclass(frozen=True)
class Entry:
    title: str
    summary: str
    url: str
    is_rules: bool


def contents(campaign: Campaign | None) -> list[Entry]:
    texts = [(topic, prose(topic.slug)) for topic in TOPICS.values() if topic.applies_to(campaign)]
    return [
        Entry(text.title, text.summary, topic.url(campaign), bool(topic.rule_system)) for topic, text in texts
    ]


def sections(topic: Topic, campaign: Campaign | None) -> list[tuple[Section, str]]:
    """The text is the same for every member: nothing in it depends on who reads."""
    context = Context({"campaign": campaign, **_figures(topic, campaign)})
    return [(section, section.body.render(context)) for section in prose(topic.slug).sections]


def _figures(topic: Topic, campaign: Campaign | None) -> dict[str, Any]:
    if campaign is None or topic.rule_system is None:
        return {}
    return sombra_figures(campaign.sombra) if topic.rule_system is RuleSet.SOMBRA else fight_figures(campaign)
