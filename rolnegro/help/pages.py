"""The index of the help, and a topic filled in with one campaign's numbers."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.rule_systems import RULE_SYSTEMS
from rolnegro.help.prose import TopicSection, prose
from rolnegro.help.topics import TOPICS, Topic


@dataclass(frozen=True)
class IndexEntry:
    title: str
    summary: str
    url: str
    is_rules: bool


def contents(campaign: Campaign | None) -> list[IndexEntry]:
    topics = sorted(TOPICS.values(), key=lambda topic: (bool(topic.rule_system), topic.order))
    texts = [(topic, prose(topic.slug)) for topic in topics if topic.applies_to(campaign)]
    return [
        IndexEntry(text.title, text.summary, topic.url(campaign), bool(topic.rule_system))
        for topic, text in texts
    ]


def sections(topic: Topic, campaign: Campaign | None) -> list[tuple[TopicSection, str]]:
    """A topic's sections, each with its HTML. Nothing in them depends on which member reads.

    The text can ask which rule systems the campaign `uses`. A section with nothing to say to it is left out.
    """
    figures = topic.figures(campaign) if topic.figures and campaign else {}
    uses = dict.fromkeys(campaign.rule_systems if campaign else RULE_SYSTEMS, True)
    context = {"uses": uses, **figures}
    rendered = ((section, SafeString(section.render(context))) for section in prose(topic.slug).sections)
    return [(section, html) for section, html in rendered if html.strip()]
