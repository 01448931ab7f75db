"""The topics of the help. A feature keeps its own in its folder, and registers it with `add_topic`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from django.urls import reverse

from rolnegro.campaigns.models import Campaign
from rolnegro.common.registry import Registry


@dataclass(frozen=True)
class Topic:
    """One page of the help, whose text is in `en/SLUG.md` and `es/SLUG.md` under `folder`."""

    slug: str
    folder: Path
    rule_system: str = ""
    """The code of the system that it explains. A topic with none can be read without a campaign."""
    figures: Callable[[Campaign], Mapping[str, object]] | None = None
    """The values that the text quotes, by the names that it uses for them."""
    order: int = 100
    """Its place in the index, where the rules come after the guides to the site."""
    needs_rules: bool = False
    """Whether it means nothing in a campaign that has no rule system."""

    def applies_to(self, campaign: Campaign | None) -> bool:
        if self.needs_rules and campaign and not campaign.rule_systems:
            return False
        return not self.rule_system or (campaign is not None and self.rule_system in campaign.rule_systems)

    def url(self, campaign: Campaign | None) -> str:
        if campaign is None:
            return reverse("help_topic", args=[self.slug])
        return reverse("campaign_help_topic", args=[campaign.key, self.slug])


TOPICS = Registry[Topic](
    (slug, Topic(slug, Path(__file__).parent, order=order))
    for order, slug in enumerate(("new-player", "new-gm", "writing", "dice", "pace"))
)


def add_topic(topic: Topic) -> None:
    TOPICS.add(topic.slug, topic)
