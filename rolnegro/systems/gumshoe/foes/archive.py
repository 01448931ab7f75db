"""A campaign's foes in its archive."""

from rolnegro.campaigns.archive_checks import loads
from rolnegro.campaigns.archive_tables import ArchiveTable
from rolnegro.decks.models import MODIFIERS, Foe, Stake

FOES = ArchiveTable(
    "foes",
    Foe,
    "campaign",
    "key campaign name description numbers escape other kill toll never_surrenders intelligent",
    stored={"stored_modifiers": loads(MODIFIERS)},
)
FOE_CARDS = ArchiveTable("foe_cards", Stake, "foe__campaign", "foe card")
