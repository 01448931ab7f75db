"""The plans for group fights in a campaign's archive."""

from dataclasses import replace

from rolnegro.campaigns.archive_checks import loads
from rolnegro.campaigns.archive_tables import ArchiveTable
from rolnegro.images.markup import cleaned_for_import
from rolnegro.systems.gumshoe.fights.models import Plan
from rolnegro.systems.gumshoe.fights.plans import PLAN


def _clean_intent(row: Plan) -> None:
    """A plan's intent is markup inside stored JSON, which an import does not clean by itself."""
    plan = PLAN.load(row.stored)
    row.stored = PLAN.dump(replace(plan, intent=cleaned_for_import(plan.intent, row.character.campaign)))


PLANS = ArchiveTable(
    "plans",
    Plan,
    "character__campaign",
    "encounter character author",
    stored={"stored": loads(PLAN)},
    complete=_clean_intent,
)
