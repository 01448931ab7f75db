"""A campaign's hazards in its archive."""

from rolnegro.campaigns.archive_tables import ArchiveTable
from rolnegro.decks.models import Hazard, HazardStake

HAZARDS = ArchiveTable("hazards", Hazard, "campaign", "key campaign name description ability difficulty")
HAZARD_CARDS = ArchiveTable("hazard_cards", HazardStake, "hazard__campaign", "hazard card")
