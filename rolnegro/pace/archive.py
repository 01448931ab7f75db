"""Standing orders in a campaign's archive."""

from rolnegro.campaigns.archive_checks import loads
from rolnegro.campaigns.archive_tables import ArchiveTable
from rolnegro.pace.models import StandingOrders
from rolnegro.pace.orders import Orders

STANDING_ORDERS = ArchiveTable(
    "standing_orders", StandingOrders, "character__campaign", "character", stored={"stored": loads(Orders)}
)
