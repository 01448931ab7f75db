"""How standing orders are stored, and that each rule system's are its own."""

import pytest

from chases.orders import Riding
from combat.fight.standing_orders import FightOrders
from rolnegro.pace.models import StandingOrders
from rolnegro.pace.orders import Orders
from sombra.gunfight.orders import Tactic
from tests.pace.orders import orders_for
from tests.play.table import Table


@pytest.mark.parametrize(
    ("data", "orders"),
    [
        ({"fight": None, "gunfight": None, "chase": None}, orders_for()),
        (
            {"fight": None, "gunfight": "keep_down", "chase": "shooting"},
            orders_for(gunfight=Tactic.KEEP_DOWN, chase=Riding.SHOOTING),
        ),
    ],
)
def test_orders_are_stored_under_the_code_of_each_kind(data, orders):
    stored = {"format": 1, "data": data}
    assert (Orders.load(stored), orders.dump()) == (orders, stored)


def test_saving_keeps_the_orders_of_a_system_that_is_off(db):
    table = Table()
    table.configure(rule_systems=["group_fights"])
    greta = table.campaign.characters.get(key=table.keys["Greta"])
    StandingOrders.objects.create(character=greta, stored=orders_for(chase=Riding.SHOOTING).dump())
    assert "In a chase" not in table.read("Greta", "standing_orders", greta.key)

    table.do("Greta", "standing_orders", greta.key, spend=2, chase="safely", gunfight="keep_down")

    assert StandingOrders.objects.get().orders == orders_for(FightOrders(spend=2), chase=Riding.SHOOTING)
