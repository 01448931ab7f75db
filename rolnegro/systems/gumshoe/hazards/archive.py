"""A campaign's hazards in its archive."""

from rolnegro.campaigns.archive_tables import Table
from rolnegro.decks.models import Hazard, HazardStake

HAZARDS = Table("hazards", Hazard, "campaign", "key campaign name description ability difficulty")
HAZARD_CARDS = Table("hazard_cards", HazardStake, "hazard__campaign", "hazard card")
