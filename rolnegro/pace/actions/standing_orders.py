"""Setting a character's standing orders."""

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader
from rolnegro.pace.deadlines import awaited_in
from rolnegro.pace.models import StandingOrders
from rolnegro.pace.orders import Orders
from rolnegro.scenes.models import Stuck


@action("character.orders")
def set_orders(act: Act, key: str, orders: Orders) -> None:
    """Saves the orders, and retries what was left to the GM for want of them. A death still waits for the GM."""
    character = queries.approved(Reader(act.actor), key)
    StandingOrders.objects.update_or_create(character=character, defaults={"stored": orders.dump()})
    awaited_in(act.campaign.pk).filter(character=character, stuck=Stuck.GM).update(stuck=Stuck.NO)
