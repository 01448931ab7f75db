"""A campaign's cards in its archive."""

from rolnegro.campaigns.archive_checks import loads
from rolnegro.campaigns.archive_tables import ArchiveTable
from rolnegro.decks.models import RULES, Card

CARDS = ArchiveTable(
    "cards",
    Card,
    "campaign",
    "key campaign code title text kind severity counts_as continuity nonlethal",
    stored={"stored_rules": loads(RULES)},
    complete=Card.as_rule,
)
