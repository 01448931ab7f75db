from itertools import permutations

import pytest

from combat.fight import commands as c
from combat.fight.state import Order, Settings
from tests.combat.table import Table, dog


def locked(*, strict=False, **options):
    table = Table("ana", "ben", "cleo", foe=dog(toll=0), settings=Settings(strict_order=strict), **options)
    return table.spend(ana=0, ben=2, cleo=2)


def lineup(table):
    return [fighter.key for fighter in table.view().lineup]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (c.SetOrder(Order.HIGHEST_FIRST), ["ben", "cleo", "ana"]),
        (c.SetOrder(Order.LOWEST_FIRST), ["ana", "ben", "cleo"]),
        (c.SetOrder(Order.FREE, ("cleo", "ana", "ben")), ["cleo", "ana", "ben"]),
        (c.SetOrder(Order.FREE, ("cleo",)), ["cleo", "ana", "ben"]),
    ],
)
def test_the_three_orders(command, expected):
    table = locked(order=Order.FREE)
    table.do(command)
    assert lineup(table) == expected


def test_a_roll_is_accepted_from_anyone_and_the_total_follows_the_rolls():
    table = locked().roll(ana=1, cleo=4)
    assert lineup(table) == ["ana", "cleo", "ben"]
    assert (table.score("ana").total, table.score("cleo").total) == (-3, -1)


def test_the_order_never_changes_the_result():
    dice = {"ana": 1, "ben": 6, "cleo": 1}
    assert {locked().roll(**dict(rolls)).fight.total for rolls in permutations(dice.items())} == {-1}


def test_under_a_strict_order_equal_spends_go_together_and_the_rest_wait():
    table = locked(strict=True)
    assert table.waiting == [("roll", "ben"), ("roll", "cleo")]
    assert table.roll(cleo=3).refuses("out_of_order", c.Roll("ana")) == {"name": "Ben"}
    assert table.roll(ben=3).waiting == [("roll", "ana")]


def test_a_free_order_binds_nobody_until_the_group_sets_one():
    table = locked(strict=True, order=Order.FREE)
    assert len(table.waiting) == 3
    table.do(c.SetOrder(Order.FREE, ("cleo", "ana", "ben")))
    assert table.waiting == [("roll", "cleo")]


def test_a_sequence_is_for_a_free_order_and_names_each_fighter_once():
    table = locked()
    table.refuses("bad_sequence", c.SetOrder(Order.FREE, ("ana", "ana")))
    table.refuses("bad_sequence", c.SetOrder(Order.LOWEST_FIRST, ("ana",)))
    table.refuses("not_in_fight", c.SetOrder(Order.FREE, ("nobody",)))
