from rolnegro.pace.orders import Orders
from rolnegro.systems.gumshoe.standing_orders import FIGHT_ORDERS
from rolnegro.systems.sombra.chases.standing_orders import CHASE_ORDERS
from rolnegro.systems.sombra.gunfights.standing_orders import GUNFIGHT_ORDERS


def orders_for(fight=None, gunfight=None, chase=None):
    return (
        Orders()
        .replacing(FIGHT_ORDERS, fight)
        .replacing(GUNFIGHT_ORDERS, gunfight)
        .replacing(CHASE_ORDERS, chase)
    )
