"""The plans for group fights in a campaign's archive."""

from dataclasses import replace

from rolnegro.campaigns.archive_checks import loads, require
from rolnegro.campaigns.archive_tables import ArchiveTable
from rolnegro.common.richtext.nesting import is_too_deep
from rolnegro.common.richtext.passages import joined, passages_of, with_passages
from rolnegro.images.markup import cleaned_for_import
from rolnegro.systems.gumshoe.fights.models import Plan
from rolnegro.systems.gumshoe.fights.plans import PLAN, intent_of


def _clean_intent(row: Plan) -> None:
    """A plan's intent is markup inside stored JSON, which an import does not clean by itself."""
    plan, campaign = PLAN.load(row.stored), row.character.campaign
    require(not is_too_deep(plan.intent))
    told = intent_of(plan)
    passages = [replace(one, body=cleaned_for_import(one.body, campaign)) for one in passages_of(told)]
    safe = with_passages(cleaned_for_import(told, campaign), passages)
    row.stored = PLAN.dump(replace(plan, intent=joined(safe)))


PLANS = ArchiveTable(
    "plans",
    Plan,
    "character__campaign",
    "encounter character author",
    stored={"stored": loads(PLAN)},
    complete=_clean_intent,
)
