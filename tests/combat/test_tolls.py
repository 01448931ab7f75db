from itertools import product

from combat import tolls
from combat.refusals import Refusal
from tests.combat.table import payment, sheet


def accepted(offer, points, payer):
    try:
        tolls.check(offer, points, payer)
    except Refusal:
        return False
    return True


def test_there_is_a_choice_exactly_when_more_than_one_payment_is_accepted():
    mixes = list(product(range(3), repeat=3))
    offers = [payment(athletics=one, fighting=two, health=three) for one, two, three in mixes]
    for (athletics, fighting, health), toll in product(mixes, range(5)):
        payer = sheet(athletics=athletics, fighting=fighting, health=health)
        due = tolls.due(toll, payer, success=False)
        assert due == min(toll, athletics + fighting + health)
        assert tolls.leaves_a_choice(toll, payer) == (sum(accepted(one, due, payer) for one in offers) > 1)
        assert accepted(tolls.from_fullest(toll, payer), due, payer)


def test_a_payment_made_for_someone_comes_from_the_fullest_pools():
    assert tolls.from_fullest(4, sheet(athletics=1, fighting=4, health=6)) == payment(fighting=1, health=3)
