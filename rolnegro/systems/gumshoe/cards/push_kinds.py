"""The kinds of Push that investigative abilities give, under every name that a card could know them by."""

from collections.abc import Collection

from django.conf import settings
from django.utils.translation import override

from rolnegro.campaigns.models import Campaign
from rolnegro.systems.gumshoe.investigation.names import among, shown
from rolnegro.systems.gumshoe.system import gumshoe_rules


def kinds_of(investigative: Collection[str], campaign: Campaign) -> set[str]:
    """A starter ability is the same in either language, and a renamed one keeps its former names."""
    former = [old for old, now in gumshoe_rules(campaign).former_names if among(now, investigative)]
    kinds = set()
    for language, _name in settings.LANGUAGES:
        with override(language):
            kinds |= {shown(name) for name in (*investigative, *former) if name}
    return kinds
